package spelling

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"func.func", "func.call", "cse", "canonicalize"}
	for word, want := range map[string]string{
		"func.fnuc": "func.func", "canonicalise": "canonicalize", "ces": "cse", "inline": "", "": "",
	} {
		if got := Nearest(word, names); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
