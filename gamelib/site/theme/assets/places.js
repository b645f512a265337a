// Where the reader is: { version: 1, last: { game: lesson }, lessons: { lesson: { step, views: { key: name }, notes } } }.
const places = {
  VERSION: 1,
  read() {
    let saved;
    try { saved = JSON.parse(store.get("places")); } catch {}
    return { version: saved?.version, last: { ...saved?.last }, lessons: { ...saved?.lessons } };
  },
  of(lesson, saved = this.read()) {
    return { step: Number(saved.lessons[lesson]?.step) || 1, views: { ...saved.lessons[lesson]?.views }, notes: { ...saved.lessons[lesson]?.notes } };
  },
  change(edit) {
    const saved = this.read();
    if (saved.version > this.VERSION) return; // A later release wrote it: leave it whole.
    edit(saved);
    store.set("places", JSON.stringify({ ...saved, version: this.VERSION }));
  },
  note(lesson, edit) {
    this.change((saved) => {
      edit((saved.lessons[lesson] = this.of(lesson, saved)));
      saved.last[lesson.split("/")[0]] = lesson;
    });
  },
  // The rules of a game's wrong answers are the notes of its review, the latest first.
  review: (lesson) => `${lesson.split("/")[0]}/reviser`,
  missed(lesson = "") {
    return Object.keys(this.of(this.review(lesson)).notes);
  },
  miss(lesson, rule) {
    const review = this.review(lesson);
    this.change((saved) => (saved.lessons[review] = { ...this.of(review, saved), notes: { [rule]: true, ...this.of(review, saved).notes } }));
  },
  forget(lessons) {
    this.change((saved) => lessons.forEach((lesson) => delete saved.lessons[lesson]));
  },
};
