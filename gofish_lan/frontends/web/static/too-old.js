// Any browser can run this file. The sentence is still there only if main.js has not run.

addEventListener("load", function () {
  [].forEach.call(document.querySelectorAll("#too-old"), function (/** @type {Element} */ sentence) {
    sentence.removeAttribute("hidden");
  });
});
