package run

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func (d *data) find(name string) (named, error) {
	var names []string
	for _, entry := range d.named {
		if name != "" && (name == entry.name || name == entry.position || name == entry.file) {
			return entry, nil
		}
		names = append(names, entry.name)
	}
	return named{}, fmt.Errorf("there is no array '%s'; the arrays are: %s", name, strings.Join(names, ", "))
}

func (j *job) save(d *data) error {
	if j.outputDir == "" {
		return nil
	}
	var files []string
	arrays := map[string]*interp.Array{}
	for _, entry := range d.named {
		// A name comes from the program, which must not choose the folder.
		file := cmp.Or(entry.file, url.PathEscape(entry.name)+".npy")
		if other := arrays[file]; other == nil {
			files, arrays[file] = append(files, file), entry.array
		} else if other != entry.array {
			return fmt.Errorf("'%s' and '%s' would both be written as '%s'", other.Name, entry.array.Name, file)
		}
	}
	err := os.MkdirAll(j.outputDir, 0o777)
	for i := 0; err == nil && i < len(files); i++ {
		err = fileio.Write(filepath.Join(j.outputDir, files[i]), arrays[files[i]].WriteNPY)
	}
	if err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// print shows what was asked for. Unasked, it shows a function's results, unless they go elsewhere.
func (j *job) print(d *data) error {
	const edge = 3
	return fileio.Write("-", func(w io.Writer) error {
		for _, entry := range d.named {
			if slices.Contains(j.prints, "") || entry.isResult && j.prints == nil && j.expects == nil && j.outputDir == "" && j.latencies == nil && j.output != "-" {
				if entry.array.Len() > 1000 || !entry.isResult && entry.array.Len() > 64 {
					entry.print(w, edge)
				} else {
					entry.print(w, 0)
				}
			}
		}
		for _, name := range j.prints {
			if name != "" {
				entry, err := d.find(name)
				if err != nil {
					return err
				}
				entry.print(w, 0)
			}
		}
		return nil
	})
}

func (n named) print(w io.Writer, edge int64) {
	t := strings.TrimSuffix(strings.TrimPrefix(ir.Text(n.array.Type()), "tensor<"), ">")
	if n.array.Len() > tile.MaxElements {
		fmt.Fprintf(w, "%s: %s is too large to print\n", n.name, t)
		return
	}
	fmt.Fprintf(w, "%s: %s = %s\n", n.name, t, n.array.Text(edge))
}

func (j *job) check(d *data) error {
	var faults []error
	for _, expectation := range j.expects {
		name, spec, ok := strings.Cut(expectation, "=")
		if !ok {
			return fmt.Errorf("--expect=%s: expected NAME=ARRAY", expectation)
		}
		entry, err := d.find(name)
		if err != nil {
			return err
		}
		want, err := j.array(spec, 0)
		if err == nil {
			err = interp.Compare(entry.array, want, j.tolerance)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("'%s' is not as expected: %w", entry.name, err))
		}
	}
	return errors.Join(faults...)
}
