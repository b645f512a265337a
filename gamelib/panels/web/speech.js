// Reads aloud with a French voice of the device itself: a remote one would send the text away.
const speech = {
  KEY: "gamelib:ecouter",
  voice() {
    const french = (window.speechSynthesis?.getVoices() ?? []).filter((one) => one.localService && /^fr(?![a-z])/i.test(one.lang));
    return french.find((one) => /^fr.FR/i.test(one.lang)) ?? french[0];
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
  say(sentences) {
    const voice = this.voice();
    if (!voice || !this.on) return;
    this.hush();
    // One at a time: some browsers cut a long text short.
    for (const sentence of sentences.filter(Boolean)) {
      const words = Object.assign(new SpeechSynthesisUtterance(sentence), { lang: voice.lang, rate: 0.95 });
      try { words.voice = voice; } catch {}
      speechSynthesis.speak(words);
    }
  },
  watch(changed) {
    window.speechSynthesis?.addEventListener?.("voiceschanged", changed);
    addEventListener("gamelib:ecouter", changed);
  },
};
