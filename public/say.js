// Gives the other scripts their words, from locales/en/page.ftl. It is old JavaScript, so that a browser that is too
// old can still be told so.
/* exported say */

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
function say(id, values) {
  var catalogue = /** @type {HTMLTemplateElement} */ (document.getElementById("page-messages"));
  var found = new RegExp("^" + id + " = (.*)$", "m").exec(catalogue.content.textContent || "");
  return (found ? found[1] : id).replace(/\{ \$(\w+) \}/g, function (_, name) {
    return String(values && values[name]);
  });
}

document.addEventListener("readystatechange", function () {
  document.querySelectorAll("[data-message]").forEach(function (element) {
    element.textContent = say(element.getAttribute("data-message") || "");
  });
});
