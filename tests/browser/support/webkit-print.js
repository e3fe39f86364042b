// Prints a page to a PDF with WebKitGTK, whose driver cannot. It runs in gjs, and takes one JSON argument.
import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit2 from "gi://WebKit2?version=4.1";

const { url, stored, output, paper, margin, width } = JSON.parse(ARGV[0]);
const IS_READY = "Boolean(document.querySelector('.paper, .print-only')) && document.fonts.status === 'loaded'";

Gtk.init(null);
const view = WebKit2.WebView.new_with_context(WebKit2.WebContext.new_ephemeral());
const [frames, moment] = [WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START];
const store = `Object.assign(localStorage, ${JSON.stringify(stored)})`;
view.get_user_content_manager().add_script(WebKit2.UserScript.new(store, frames, moment, null, null));
const frame = new Gtk.Window({ default_width: width, default_height: 800, child: view });
const job = WebKit2.PrintOperation.new(view);

function printIt() {
  const [settings, setup] = [new Gtk.PrintSettings(), new Gtk.PageSetup()];
  settings.set_printer("Print to File");
  settings.set("output-file-format", "pdf");
  settings.set("output-uri", GLib.filename_to_uri(output, null));
  setup.set_paper_size(Gtk.PaperSize.new({ A4: "iso_a4", Letter: "na_letter" }[paper]));
  for (const side of ["top", "bottom", "left", "right"]) setup[`set_${side}_margin`](margin, Gtk.Unit.MM);
  job.set_print_settings(settings);
  job.set_page_setup(setup);
  job.connect("finished", () => Gtk.main_quit());
  job.print();
}

function printWhenReady() {
  view.evaluate_javascript(IS_READY, -1, null, null, null, (_, answer) =>
    setTimeout(view.evaluate_javascript_finish(answer).to_boolean() ? printIt : printWhenReady, 200),
  );
}

view.connect("load-changed", (_, event) => event === WebKit2.LoadEvent.FINISHED && printWhenReady());
frame.show_all();
view.load_uri(url);
Gtk.main();
