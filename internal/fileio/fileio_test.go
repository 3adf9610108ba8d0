package fileio

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fileWith returns the path of a file that is alone in its folder.
func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

// text writes s and overlooks any error, which Write must catch anyway.
func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, _ = io.WriteString(w, s)
		return nil
	}
}

func redirect(t *testing.T, stream **os.File, to *os.File) {
	t.Helper()
	old := *stream
	*stream = to
	t.Cleanup(func() {
		*stream = old
		_ = to.Close()
	})
}

func TestReadText(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"empty":             {"", ""},
		"one byte":          {"\xff", "\xff"},
		"not UTF-8":         {"a\x80\xfe\r\n", "a\x80\xfe\r\n"},
		"only a mark":       {"\ufeff", ""},
		"marked, not UTF-8": {"\ufeffa\x80", "a\x80"},
		"later mark":        {"a\ufeff", "a\ufeff"},
		"UTF-16LE":          {"\xff\xfea\x00\x3d\xd8\x00\xde", "a😀"},
		"long UTF-16BE":     {"\xfe\xff" + strings.Repeat("\x00a\x00\xe9", 5000), strings.Repeat("aé", 5000)},
	} {
		if got, err := ReadText(fileWith(t, c.file)); err != nil || got != c.want {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, c.want)
		}
	}
}

func TestReadTextFromStdin(t *testing.T) {
	file, err := os.Open(fileWith(t, "\ufeffmodule"))
	must(t, err)
	redirect(t, &os.Stdin, file)
	if got, err := ReadText("-"); err != nil || got != "module" {
		t.Errorf("got %q (%v)", got, err)
	}
}

func TestReadTextDoesNotCopy(t *testing.T) {
	const size = 4 << 20
	path := fileWith(t, strings.Repeat("x", size))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := ReadText(path)
	runtime.ReadMemStats(&after)
	must(t, err)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > size*5/4 {
		t.Errorf("allocated %d bytes to read %d", allocated, size)
	}
}

func TestWriteCreatesThenReplaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	for _, content := range []string{"the first", "second"} {
		must(t, Write(path, text(content)))
		wantContent(t, path, content)
	}
}

func TestFailedWriteChangesNothing(t *testing.T) {
	path := fileWith(t, "old")
	failure := errors.New("failure")
	for _, out := range []string{path, path + ".new"} {
		err := Write(out, func(w io.Writer) error {
			_, _ = w.Write(make([]byte, 2*bufferSize))
			return failure
		})
		if !errors.Is(err, failure) {
			t.Errorf("got %v, want the callback's error", err)
		}
	}
	wantContent(t, path, "old")
	if entries, err := os.ReadDir(filepath.Dir(path)); err != nil || len(entries) != 1 {
		t.Errorf("the folder holds %v (%v)", entries, err)
	}
}

func TestWriteErrorNamesThePath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "out")
	if err := Write(path, text("x")); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}
