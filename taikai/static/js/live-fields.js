// Carries what was typed, ticked or chosen over an update, even when rows have come and gone.

const isTickBox = (field) => field.type === "checkbox" || field.type === "radio";

// A morph may reuse one row's element for another, so a field is known by what it means.
function fieldsByMeaning(main) {
  const fields = new Map();
  const repeats = new Map();
  for (const field of main.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select")) {
    if (field.closest("[data-live-keep]")) continue;
    const place = [field.closest("[id]")?.getAttribute("id"), field.form?.getAttribute("action")];
    const meaning = JSON.stringify([...place, field.name, isTickBox(field) && field.value]);
    repeats.set(meaning, (repeats.get(meaning) ?? 0) + 1);
    fields.set(meaning + repeats.get(meaning), field);
  }
  return fields;
}

const chosen = (select) => [...select.selectedOptions].map((option) => option.value);

function isEdited(field) {
  if (isTickBox(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const options = [...field.options];
  if (field.multiple) return options.some((option) => option.selected !== option.defaultSelected);
  return field.selectedIndex !== Math.max(0, options.findIndex((option) => option.defaultSelected));
}

function read(field) {
  if (isTickBox(field)) return field.checked;
  return field.options ? chosen(field) : field.value;
}

function write(field, state) {
  if (isTickBox(field)) field.checked = state;
  else if (field.options) for (const each of field.options) each.selected = state.includes(each.value);
  else if (field.value !== state) field.value = state;
}

function reset(field) {
  if (isTickBox(field)) field.checked = field.defaultChecked;
  else if (field.options) for (const each of field.options) each.selected = each.defaultSelected;
  else field.value = field.defaultValue;
}

/** Call before a morph, and call what it returns afterwards. */
export function rememberFields(main) {
  const before = [...fieldsByMeaning(main)];
  const edits = before.filter(([, field]) => isEdited(field)).map(([key, field]) => [key, field, read(field)]);
  const [focusedKey] = before.find(([, field]) => field === document.activeElement) ?? [];
  const { selectionStart, selectionEnd } = document.activeElement ?? {};
  return () => {
    const fields = fieldsByMeaning(main);
    for (const [key, field] of edits) if (fields.get(key) !== field) reset(field);
    for (const [key, , state] of edits) if (fields.has(key)) write(fields.get(key), state);
    const focused = fields.get(focusedKey);
    if (!focused || focused === document.activeElement) return;
    focused.focus({ preventScroll: true });
    if (Number.isInteger(selectionStart)) focused.setSelectionRange(selectionStart, selectionEnd);
  };
}
