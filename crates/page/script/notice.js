// What the page says when it cannot show the game. This comes before the megabytes, and must run in the oldest browser.

var WORDS = {
  loading: ["Loading…", "正在加载…"],
  tooOld: ["This browser is too old for the game. Try a newer one.", "这个浏览器太旧，无法运行游戏。请换用较新的浏览器。"],
  noWebGl: [
    "The game needs WebGL, which this browser lacks or has turned off. Turn on its hardware acceleration, or try another.",
    "游戏需要 WebGL，而这个浏览器不支持或已将其关闭。请打开硬件加速，或换用其他浏览器。"
  ],
  damaged: ["The page is damaged or cut short. Download it again.", "网页已损坏或不完整。请重新下载。"],
  crashed: ["The game has stopped. Reload the page to go on from your last move.", "游戏已停止。重新加载网页，即可从上一步继续。"]
};

/** Set by the main script, unless the browser cannot read that. */
var hasStarted = false;

function element(id) {
  return document.getElementById(id);
}

function say(words) {
  element("notice").textContent = words[/^zh/.test(navigator.language) ? 1 : 0];
  element("notice").hidden = false;
}

say(WORDS.loading);
document.addEventListener("readystatechange", function () {
  if (!hasStarted) say(element("end") ? WORDS.tooOld : WORDS.damaged);
});
