// Reads aloud with a French voice of the device itself: a remote one would send the text away.
const speech = {
  KEY: "gamelib:ecouter",
  voice() {
    const french = (window.speechSynthesis?.getVoices() ?? []).filter((one) => one.localService && /^fr(?![a-z])/i.test(one.lang));
    // Devices say how good a voice is only in its name. Apple's also list joke voices, ahead of the real ones.
    const merit = ({ name, voiceURI, lang, default: usual }) =>
      8 * /premium|neural|natural|siri/i.test(name + voiceURI) + 4 * /enhanced|amélior|google/i.test(name + voiceURI) +
      2 * /^fr.FR/i.test(lang) + Boolean(usual) - 16 * /espeak|eloquence|eddy|flo\b|grand[mp]a|grand-|reed|rocko|sandy|shelley/i.test(name + voiceURI);
    return french.sort((a, b) => merit(b) - merit(a))[0];
  },
  get on() {
    try { return localStorage.getItem(this.KEY) === "oui"; } catch { return Boolean(this.unsaved); }
  },
  set on(wanted) {
    this.unsaved = wanted;
    try { localStorage.setItem(this.KEY, wanted ? "oui" : "non"); } catch {}
    dispatchEvent(new Event("gamelib:ecouter"));
  },
  hush() {
    if (this.voice()) speechSynthesis.cancel();
  },
  // `saying` hears of each sentence as it starts, and of none as it ends.
  say(sentences, saying = () => {}) {
    const voice = this.voice();
    if (!voice || !this.on) return;
    this.hush();
    // One at a time: some browsers cut a long text short.
    for (const sentence of sentences.filter(Boolean)) {
      const words = Object.assign(new SpeechSynthesisUtterance(sentence), { lang: voice.lang, rate: 0.95, onstart: () => saying(sentence), onend: () => saying(), onerror: () => saying() });
      try { words.voice = voice; } catch {}
      speechSynthesis.speak(words);
    }
  },
  watch(changed) {
    window.speechSynthesis?.addEventListener?.("voiceschanged", changed);
    addEventListener("gamelib:ecouter", changed);
  },
};
