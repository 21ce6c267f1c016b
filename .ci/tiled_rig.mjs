// Lets `.ci/tiled` ask Tiled things. F12 evaluates the file `request`, and puts the result in `answer`.
// Key presses keep their order, so an answer also shows that every earlier one has been handled.

const folder = `${tiled.extensionsPath}/../../..`;

const action = tiled.registerAction("Rig", () => {
  let answer;
  try {
    answer = { value: new Function(new TextFile(`${folder}/request`, TextFile.ReadOnly).readAll())() };
  } catch (error) {
    answer = { error: String(error) };
  }
  const file = new TextFile(`${folder}/answer`, TextFile.WriteOnly);
  file.write(JSON.stringify(answer));
  file.commit();
});
action.text = "Rig";
action.shortcut = "F12";
tiled.extendMenu("Help", [{ action: "Rig" }]);

new TextFile(`${folder}/loaded`, TextFile.WriteOnly).commit();
