"use strict";
// The page does not hold the right answers. It only plays the clips and writes down the choices.

const byId = (id) => document.getElementById(id);
const quiz = JSON.parse(byId("quiz").textContent);
const options = [...document.querySelectorAll(".option")];
const PAUSE_BEFORE_CLIP_MS = 600;

let language = quiz.language;
let answers = [];
let frames = [];

function show(id) {
  for (const page of ["preview", "welcome", "question", "thanks"]) byId(page).hidden = page !== id;
}

function translate() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = JSON.parse(element.dataset.says)[language];
  }
}

function welcome() {
  answers = [];
  byId("viewer").value = "";
  show("welcome");
}

function allowAnswers(allowed) {
  for (const button of [...options, byId("again")]) button.disabled = !allowed;
}

function loadFrame(jpeg) {
  return new Promise((resolve) => {
    const frame = new Image();
    frame.onload = () => resolve(frame);
    frame.src = `data:image/jpeg;base64,${jpeg}`;
  });
}

async function ask() {
  const clip = quiz.clips[answers.length];
  allowAnswers(false);
  Object.assign(byId("progress"), { max: quiz.clips.length, value: answers.length });
  byId("asks").textContent = clip.asks[language];
  byId("hint").textContent = clip.hint[language];
  byId("question").classList.toggle("stacked", clip.stacked);
  options.forEach((button, place) => { button.textContent = clip.options[place][language]; });
  frames = await Promise.all(clip.frames.map(loadFrame));
  Object.assign(byId("clip"), { width: frames[0].width, height: frames[0].height });
  show("question");
  play();
}

function play() {
  const { timesMs } = quiz.clips[answers.length];
  const begins = performance.now() + PAUSE_BEFORE_CLIP_MS;
  allowAnswers(false);
  requestAnimationFrame(function paint(now) {
    const due = Math.max(0, timesMs.filter((time) => time <= now - begins).length - 1);
    byId("clip").getContext("2d").drawImage(frames[due], 0, 0);
    if (due < frames.length - 1) requestAnimationFrame(paint);
    else allowAnswers(true);
  });
}

// As write_code does, in codes.py.
function writeCode() {
  const { alphabet, bits, first, serialDigits, checkDigits, key, modulus } = quiz.code;
  const base = alphabet.length;
  const digits = [first, ...crypto.getRandomValues(new Uint8Array(serialDigits)).map((n) => n % base)];
  for (let start = 0; start < answers.length; start += bits) {
    digits.push(answers.slice(start, start + bits).reduce((sum, bit, place) => sum + (bit << place), 0));
  }
  const check = digits.reduce((total, digit) => (total * base + digit) % modulus, key);
  for (let place = 0; place < checkDigits; place++) digits.push((check >> (bits * place)) % base);
  return digits.map((digit) => alphabet[digit]).join("").match(/.{1,4}/g).join("-");
}

function finish() {
  const code = writeCode();
  const sheet = JSON.stringify({ ...quiz.sheet, viewer: byId("viewer").value, code });
  byId("code").textContent = code;
  byId("save").href = URL.createObjectURL(new Blob([sheet], { type: "application/json" }));
  byId("save").download = `answers-${code}.json`;
  show("thanks");
}

options.forEach((button, place) => button.addEventListener("click", () => {
  answers.push(place);
  if (answers.length < quiz.clips.length) ask();
  else finish();
}));
byId("welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
byId("language").addEventListener("click", () => {
  language = quiz.languages.find((other) => other !== language);
  translate();
});
byId("again").addEventListener("click", play);
byId("next").addEventListener("click", welcome);

translate();
welcome();
