// localStorage, standing in for it in memory where it is full or switched off.

const memory = new Map();

export const isDurable = () => memory.size === 0;

export function read(name, fallback) {
  try {
    return JSON.parse(memory.get(name) ?? localStorage.getItem(`taikai:${name}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function write(name, value) {
  try {
    if (value === null) localStorage.removeItem(`taikai:${name}`);
    else localStorage.setItem(`taikai:${name}`, JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, JSON.stringify(value));
  }
}
