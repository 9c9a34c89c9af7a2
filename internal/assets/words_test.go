package assets

import "testing"

func TestLoadWordsFallsBackToEnglish(t *testing.T) {
	for language, want := range map[string]string{
		"en":    "Password",
		"hi":    "पासवर्ड",
		"fr":    "Password",
		"../hi": "Password",
		"":      "Password",
	} {
		words, err := LoadWords(language, "screen")
		if err != nil {
			t.Fatal(err)
		}
		if got := words.Say("screen.password"); got != want {
			t.Errorf("language %q says %q, want %q", language, got, want)
		}
	}
}

func TestLoadWordsRefusesAnUnknownArea(t *testing.T) {
	if _, err := LoadWords("hi", "nowhere"); err == nil {
		t.Error("an area that does not exist was loaded")
	}
}

func TestSayLeavesValuesAlone(t *testing.T) {
	words := Words{"earned": "{name} earned {points}"}
	if got, want := words.Say("earned", "name", "{points}", "points", 20), "{points} earned 20"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := words.Say("missing"); got != "missing" {
		t.Errorf("a missing key says %q", got)
	}
}

func TestSomeoneChangesBeforeAPostposition(t *testing.T) {
	for _, test := range []struct{ text, name, want string }{
		{"{name} को हटाया गया", "कोई", "किसी को हटाया गया"},
		{"{name} कोशिश में है", "कोई", "कोई कोशिश में है"},
		{"{name} को हटाया गया", "आशा", "आशा को हटाया गया"},
		{"{name} ko hata diya", "Koi", "Kisi ko hata diya"},
		{"{name} koshish mein hai", "Koi", "Koi koshish mein hai"},
		{"{name}लाई हटाइयो", "कोही", "कसैलाई हटाइयो"},
		{"{name} आउनुभयो", "कोही", "कोही आउनुभयो"},
	} {
		if got := (Words{"key": test.text}).Say("key", "name", test.name); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
