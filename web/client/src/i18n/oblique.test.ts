import assert from "node:assert/strict";
import { test } from "node:test";
import { loadStrings, setLanguage, t } from ".";

test("someone with no name is spoken of in good Hindi, Hinglish and Nepali", async () => {
  await loadStrings("room", "record");
  const of = (key: string) => t(key, { name: t("room.someone") });
  await setLanguage("hi");
  assert.equal(of("record.reason.removed"), "किसी को हटाया गया");
  assert.equal(of("room.result.wins"), "किसी की जीत!");
  assert.equal(of("{name} कोशिश में है"), "कोई कोशिश में है");
  assert.equal(t("record.reason.removed", { name: "सब कोई" }), "सब कोई को हटाया गया");
  await setLanguage("hi-Latn");
  assert.equal(of("room.result.wins"), "Kisi ki jeet!");
  assert.equal(of("{name} koshish mein hai"), "Koi koshish mein hai");
  await setLanguage("ne");
  assert.equal(of("room.reason.resigned"), "कसैले हार मान्नुभयो");
  assert.equal(of("room.reason.absent"), "कोही समयमै फर्कनुभएन");
});
