// Three rising notes. Browsers let a page make sound only once it has been touched.

const NOTES_HZ = [659, 784, 1047];
const NOTE_SECONDS = 0.18;

let audio = null;

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

document.addEventListener("click", wake, { capture: true });

export function chime() {
  NOTES_HZ.forEach((frequency, index) => {
    if (!audio) return;
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + 1);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  });
}
