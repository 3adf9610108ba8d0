package docgen

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/tools/driver/input"
)

// An example is a case of a lit test that has a /// header.
type example struct {
	file string
	line int

	title     string
	tags      []string
	spyreOnly bool
	text      string // Markdown.

	command string // For a shell, on a file named inputName.
	input   string
	refused bool // Whether the test expects an error.
	output  string
}

const inputName = "input.mlir"

func (e *example) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", e.file, e.line, fmt.Sprintf(format, args...))
}

// readLines returns a file's text with every line ending in \n.
func readLines(path string) (string, error) {
	text, err := fileio.ReadText(path)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), err
}

func readExamples(dir string) (examples []*example, err error) {
	var faults []error
	err = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "Inputs" && path != dir:
			return filepath.SkipDir
		case filepath.Ext(path) != ".mlir" && filepath.Ext(path) != ".ttir":
			return nil
		}
		text, err := readLines(path)
		found, fault := parseExamples(path, text)
		examples, faults = append(examples, found...), append(faults, fault)
		return err
	})
	return examples, errors.Join(append(faults, err)...)
}

var (
	headerField  = regexp.MustCompile(`^(\w+): *(.*)$`)
	continuedRun = regexp.MustCompile(`\\\n *// *RUN: *`)
	runOnFile    = regexp.MustCompile(`RUN: *([a-z].*%s.*)`)
	checking     = regexp.MustCompile(`^not | *\| *(FileCheck|%).*| --?(split-input-file|verify-diagnostics)\S*| 2> *\S+`)
)

func parseExamples(file, text string) (examples []*example, err error) {
	var (
		faults   []error
		current  *example
		preamble string // What the cases of a piece share, such as aliases.
	)
	run := firstRun(text)
	command, verifies := shownCommand(run), strings.Contains(run, "verify-diagnostics")
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		switch line := strings.TrimSpace(lines[i]); {
		case strings.HasPrefix(line, input.SplitMarker):
			current, preamble = nil, ""
		case strings.HasPrefix(lines[i], "///"):
			current = &example{file: file, line: i + 1, command: command, input: preamble, refused: strings.HasPrefix(run, "not ")}
			n := slices.IndexFunc(append(lines[i:], ""), func(s string) bool { return !strings.HasPrefix(s, "///") })
			if fault := current.parseHeader(lines[i : i+n]); fault != nil {
				faults = append(faults, fault)
			} else {
				examples = append(examples, current)
			}
			i += n - 1
		case strings.HasPrefix(line, "//"):
			if current != nil && verifies && strings.Contains(line, "expected-error") {
				current.refused = true
			}
		case current != nil:
			line, directive, _ := strings.Cut(lines[i], " // expected-")
			current.input += line + "\n"
			current.refused = current.refused || verifies && strings.HasPrefix(directive, "error")
			if strings.HasPrefix(line, "!") || strings.HasPrefix(line, "#") {
				preamble += line + "\n"
			}
		default:
			preamble += lines[i] + "\n"
		}
	}
	return examples, errors.Join(faults...)
}

func (e *example) parseHeader(lines []string) error {
	seen := map[string]bool{}
	for _, line := range lines {
		line = strings.TrimPrefix(strings.TrimPrefix(line, "///"), " ")
		match := headerField.FindStringSubmatch(line)
		if match == nil || e.text != "" || match[1] != strings.ToLower(match[1]) {
			e.text += line + "\n"
			continue
		}
		key, value := match[1], strings.TrimSpace(match[2])
		if seen[key] {
			return e.errorf("the header has two '%s' lines", key)
		}
		switch seen[key] = true; key {
		case "title":
			e.title = value
		case "tags":
			e.tags = strings.Fields(strings.ReplaceAll(value, ",", " "))
		case "spyre_only":
			if e.spyreOnly = value == "true"; !e.spyreOnly && value != "false" {
				return e.errorf("spyre_only must be true or false, not '%s'", value)
			}
		default:
			return e.errorf("unknown field '%s'; a header has title, tags and spyre_only", key)
		}
	}
	switch {
	case e.title == "":
		return e.errorf("the header has no title")
	case len(e.tags) > 0 && !seen["spyre_only"]:
		return e.errorf("a header with tags must give spyre_only")
	case e.command == "":
		return e.errorf("the file has no RUN line that reads %%s")
	}
	return nil
}

// firstRun returns a file's first RUN line that reads the file, if any.
func firstRun(text string) string {
	text = continuedRun.ReplaceAllString(text, "")
	if match := runOnFile.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// shownCommand returns a RUN line without the parts that only check the result.
func shownCommand(run string) string {
	return strings.NewReplacer("%s", inputName, "%t", "output").Replace(checking.ReplaceAllString(run, ""))
}
