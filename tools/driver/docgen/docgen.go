// Package docgen writes the pages of the manual that follow from the declarations and from the lit tests.
package docgen

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/tools/driver/cli"
)

// A Tool is a docgen for some dialects and passes.
type Tool struct {
	Name     string
	Dialects ir.Registry
	Passes   []pass.Entry
}

// Main runs the tool with the process's arguments, and exits.
func Main(tool Tool) { cli.Main(tool.Name, tool.run) }

func (t Tool) run(args []string) error {
	var tests, fixturesDir, out string
	command := cli.Command{
		Name:  t.Name,
		Usage: "Usage: " + t.Name + " --tests=DIR --fixtures=DIR -o DIR\n\nWrites the manual's generated pages, as Markdown. The programs that the tests run must be on PATH.",
		Sections: []cli.Section{{Title: "Folders", Flags: []cli.Flag{
			cli.String("tests", "DIR", &tests, "lit tests, whose cases with a /// header become examples"),
			cli.String("fixtures", "DIR", &fixturesDir, "tags.json, and the kernels/ that it names"),
			cli.String("o", "DIR", &out, "where to write the pages"),
		}}},
	}
	operands, err := command.Parse(args)
	if err != nil {
		return err
	}
	if len(operands) > 0 || tests == "" || fixturesDir == "" || out == "" {
		return fmt.Errorf("expected --tests, --fixtures and -o, and nothing else; see '%s --help'", t.Name)
	}

	fixtures, err := readFixtures(fixturesDir)
	if err != nil {
		return err
	}
	examples, err := readExamples(tests)
	if err = errors.Join(err, fixtures.checkTags(examples)); err != nil {
		return err
	}
	failures := make([]error, len(examples))
	parallel.Now(len(examples), func(_, i int) { failures[i] = examples[i].execute() })
	if err := errors.Join(failures...); err != nil {
		return err
	}

	pages := site{}
	pages.addPatterns(examples, fixtures)
	pages.addDialects(t.Dialects)
	pages.addPasses(t.Passes, examples)
	return pages.write(out)
}

// A site holds pages by their path.
type site map[string]*page

func (s site) newPage(path, title string) *page {
	s[path] = &page{}
	s[path].heading(1, title)
	return s[path]
}

func (s site) write(dir string) error {
	for path, p := range s {
		path = filepath.Join(dir, path)
		write := func(w io.Writer) error {
			_, err := p.WriteTo(w)
			return err
		}
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), fileio.Write(path, write)); err != nil {
			return err
		}
	}
	return nil
}
