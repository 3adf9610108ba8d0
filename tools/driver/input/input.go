// Package input turns a tool's input file into verified IR.
package input

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/tools/driver/heap"
)

// Load reads, parses and verifies a file, or standard input if path is "-".
func Load(path string, config asm.Config) (*ir.Op, error) {
	source, err := Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(source, config)
}

// Read returns the text of a file, or of standard input if path is "-". It explains input that is not MLIR text.
func Read(path string) (*ir.Source, error) { return read(path, 1) }

// ReadBinary is Read for a format such as SPIR-V, which packs as much IR as text does in a third of the bytes.
func ReadBinary(path string) (*ir.Source, error) { return read(path, 3) }

func read(path string, density int) (*ir.Source, error) {
	text, err := "", errors.New("it is larger than the limit of 2 GiB")
	if size := fileio.Size(path); size <= asm.MaxSourceSize {
		heap.Expect(density * size) // Before the text is read, so that it too gets huge pages.
		text, err = fileio.ReadText(path)
	}
	if path == "-" {
		path = "<stdin>"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read '%s': %w", path, err)
	case strings.HasPrefix(text, "ML\xefR"):
		return nil, fmt.Errorf("'%s' is MLIR bytecode, and Strata reads text; convert it with 'mlir-opt FILE -o FILE.mlir'", path)
	case looksLikePython(text):
		return nil, fmt.Errorf("'%s' is %s", path, python)
	}
	heap.Expect(density * len(text))
	return &ir.Source{Name: path, Text: text}, nil
}

// looksLikePython goes by the first line that is no Python comment. No MLIR text starts in any of these ways.
func looksLikePython(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line == "#" || strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "#!") || strings.HasPrefix(line, "##") {
			continue
		}
		for _, opening := range [...]string{"import ", "from ", "def ", "class ", "@triton", `"""`, "'''"} {
			if strings.HasPrefix(line, opening) {
				return true
			}
		}
		break
	}
	return false
}

// Parse parses and verifies a text.
func Parse(source *ir.Source, config asm.Config) (*ir.Op, error) {
	root, err := asm.Parse(source, config)
	if err != nil {
		if what := foreign(source.Name, source.Text); what != "" {
			return nil, fmt.Errorf("'%s' is %s", source.Name, what)
		}
		return nil, err
	}
	return root, ir.Verify(root, config.Dialects...)
}
