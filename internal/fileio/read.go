// Package fileio reads a tool's input and writes its output. The path "-" names standard input or output.
package fileio

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText returns the text of a file. A byte order mark is dropped, and UTF-16 that starts with one
// becomes UTF-8. Any other file comes back byte for byte, valid UTF-8 or not.
func ReadText(path string) (string, error) {
	data, err := readAll(path)
	if err != nil {
		return "", err
	}
	raw := unsafe.String(unsafe.SliceData(data), len(data)) // Nothing else holds data.
	text, _, err := transform.String(unicode.BOMOverride(stopIfUnmarked{}), raw)
	switch {
	case errors.Is(err, unmarkedError{}):
		return raw, nil
	case err != nil:
		return "", &fs.PathError{Op: "decode", Path: path, Err: err}
	}
	return text, nil
}

func readAll(path string) ([]byte, error) {
	if path == "-" {
		return readStdin()
	}
	return os.ReadFile(path)
}

func readStdin() ([]byte, error) {
	size := Size("-")
	if size == 0 {
		return io.ReadAll(os.Stdin)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(os.Stdin)
	return buffer.Bytes(), err
}

// Size returns the number of bytes in a file, or 0 if that cannot be known before it is read.
func Size(path string) int {
	stat := func() (fs.FileInfo, error) { return os.Stat(path) }
	if path == "-" {
		stat = os.Stdin.Stat
	}
	if info, err := stat(); err == nil && info.Mode().IsRegular() {
		return int(info.Size())
	}
	return 0
}

// stopIfUnmarked takes over when there is no byte order mark. Unlike transform.Nop, it spares a pass over the text.
type stopIfUnmarked struct{ transform.NopResetter }

func (stopIfUnmarked) Transform(_, _ []byte, _ bool) (nDst, nSrc int, err error) {
	return 0, 0, unmarkedError{}
}

type unmarkedError struct{}

func (unmarkedError) Error() string { return "no byte order mark" }
