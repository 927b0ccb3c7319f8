// A dialog with a field of text. A phone can copy and paste in a real field, and not in the player's canvas.

/**
 * Resolves, when the dialog closes, to the text in the field if it was accepted.
 * `onAccept` runs within the tap, and keeps the dialog open by returning false.
 */
function showDialog({ title, note = "", text, accept = "", cancel, isLong = false, onAccept = () => true }) {
  const [dialog, field] = [element("dialog"), element("dialog-text")];
  element("dialog-title").textContent = title;
  element("dialog-note").textContent = note;
  Object.assign(element("accept"), { textContent: accept, hidden: !accept });
  element("cancel").textContent = cancel;
  Object.assign(field, { value: text ?? "", readOnly: text !== undefined });
  Object.assign(dialog, { className: isLong ? "long" : "", hidden: false });
  if (!dialog.open) dialog.showModal();
  field.focus();
  field.setSelectionRange(0, isLong ? 0 : field.value.length);
  field.scrollTop = 0;

  return new Promise((resolve) => {
    let accepted;
    element("cancel").onclick = () => dialog.close();
    element("accept").onclick = () => {
      if (!onAccept(field)) return;
      accepted = field.value;
      dialog.close();
    };
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !accept) return;
      event.preventDefault();
      element("accept").click();
    };
    dialog.onclose = () => {
      element("canvas").focus();
      resolve(accepted);
    };
  });
}

/** A plain http site has no `navigator.clipboard`, but may copy a selection when its button is pressed. */
function copyField(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
