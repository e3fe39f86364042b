// Tells a browser that is too old for Pipsheet. It is written in old JavaScript, so that such a browser can run it.
(function () {
  var STYLES = ["selector(:has(a))", "selector(&)", "(container-type: size)", "(color: color-mix(in srgb, red, red))"];

  var hasStyles =
    typeof CSS === "object" &&
    STYLES.every(function (style) {
      return CSS.supports(style);
    });
  if (hasStyles && typeof WebAssembly === "object" && typeof HTMLDialogElement === "function") return;

  var advice = say("page-too-old");
  // The page for a failed load says it too.
  document.documentElement.setAttribute("data-too-old", advice);
  // The app may still start, and then its games can at least be backed up.
  document.addEventListener("DOMContentLoaded", function () {
    if (document.getElementById("failure")) return;
    var banner = document.createElement("p");
    banner.className = "banner";
    banner.setAttribute("role", "alert");
    banner.textContent = advice;
    document.body.insertBefore(banner, document.body.firstChild);
  });
})();
