package interp_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

// FuzzReadArray checks that an array that can be read can be printed, compared, and written to read back the same.
func FuzzReadArray(f *testing.F) {
	written := func(t testing.TB, a *interp.Array) []byte {
		var file bytes.Buffer
		if err := a.WriteNPY(&file); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	for _, a := range []*interp.Array{interp.Zeros(ir.I1), interp.Zeros(ir.BF16, 9, 0), interp.Random(ir.F32, []int64{2, 3}, 1, -1, 1)} {
		f.Add(written(f, a))
	}
	path := filepath.Join(f.TempDir(), "x.npy")
	f.Fuzz(func(t *testing.T, file []byte) {
		read := func(file []byte) (*interp.Array, error) {
			if err := os.WriteFile(path, file, 0o600); err != nil {
				t.Fatal(err)
			}
			return interp.ReadArray(path)
		}
		a, err := read(file)
		if err != nil {
			return
		}
		again, err := read(written(t, a))
		if err == nil {
			err = interp.Compare(again, a, interp.Tolerance{})
		}
		if err != nil || again.Type() != a.Type() || again.Text(0) != a.Text(0) {
			t.Fatalf("%s %s does not read back: %v", ir.Text(a.Type()), a.Text(3), err)
		}
	})
}
