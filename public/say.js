// Picks the page's language, and gives the other scripts their words from its page.ftl. It is old JavaScript, so that a
// browser that is too old can still be told so.
/* exported say, languageFor, showLanguage */

/** The build puts a `pre` in it for each language. */
function pageMessages() {
  return /** @type {HTMLTemplateElement} */ (document.getElementById("page-messages")).content;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
function say(id, values) {
  var catalogue = pageMessages().querySelector('[lang="' + document.documentElement.lang + '"]');
  var found = new RegExp("^" + id + " = (.*)$", "m").exec((catalogue && catalogue.textContent) || "");
  return (found ? found[1] : id).replace(/\{ \$(\w+) \}/g, function (_, name) {
    return String(values && values[name]);
  });
}

/**
 * The language that was chosen, or else the first of the browser's that Pipsheet has.
 * @param {unknown} choice
 * @returns {string}
 */
function languageFor(choice) {
  var known = Array.prototype.map.call(pageMessages().querySelectorAll("pre"), function (catalogue) {
    return catalogue.lang;
  });
  var wanted = [choice].concat(navigator.languages || [], navigator.language).map(function (tag) {
    return String(tag).toLowerCase().split("-")[0];
  });
  return wanted.concat("en").filter(function (tag) {
    return known.indexOf(tag) >= 0;
  })[0];
}

/** @param {string} tag */
function showLanguage(tag) {
  document.documentElement.lang = tag;
  document.querySelectorAll("[data-message]").forEach(function (element) {
    element.textContent = say(element.getAttribute("data-message") || "");
  });
}

(function () {
  var choice = "";
  try {
    // As storage/first-paint.js reads it.
    choice = JSON.parse(localStorage["pipsheet-first-paint:language"] || localStorage["pipsheet:preference:language"]);
    // eslint-disable-next-line no-unused-vars -- an old browser needs the name
  } catch (_) {
    // No choice, or blocked storage, leaves the browser's own language.
  }
  showLanguage(languageFor(choice));
  document.addEventListener("readystatechange", function () {
    showLanguage(document.documentElement.lang);
  });
})();
