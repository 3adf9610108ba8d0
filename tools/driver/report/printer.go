// Package report shows diagnostics to a person, and checks them against a file's expected-error comments.
package report

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/golang/glog"

	"github.com/strata-compiler/strata/ir"
)

const (
	maxQuotedFile = 8 << 20
	maxCallers    = 10
)

// Reported is the error of a command that has already said what went wrong.
type Reported struct{}

func (Reported) Error() string { return "errors were reported" }

// Recover turns a panic into a short error, when deferred.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		glog.V(1).Infof("%s", debug.Stack())
		*err = ir.Errorf(ir.Loc{}, "internal error: %v", cause).Notef(ir.Loc{}, "this is a bug in Strata; -v=1 shows where")
	}
}

// A Printer writes diagnostics with their source lines.
type Printer struct {
	w     io.Writer
	tool  string
	files map[string]*ir.Source // Nil for a file that cannot be quoted.
}

// NewPrinter returns a printer that puts the tool's name where a message has no location.
func NewPrinter(w io.Writer, tool string) *Printer { return &Printer{w: w, tool: tool} }

// Error prints every diagnostic in err.
func (p *Printer) Error(err error) {
	if !errors.Is(err, Reported{}) {
		for _, d := range ir.Diagnostics(err, ir.Loc{}) {
			p.Print(d)
		}
	}
}

// A place is a position to show. Its file is empty if there is none.
type place struct {
	file      string
	line, col int
}

func placeOf(location ir.Location) place {
	if file := ir.FileOf(location); file != nil {
		return place{file.File, int(file.Line), int(file.Col)}
	}
	return place{}
}

// places returns where a location says that an op came from, and where the op was read.
func places(loc ir.Loc) (given, read place) {
	if source, offset := loc.Source(); source != nil {
		read.file = source.Name
		read.line, read.col = source.Position(offset)
	}
	if loc.Given() == nil {
		return read, read
	}
	return placeOf(loc.Given()), read
}

// Print prints a diagnostic and its notes. One about an op that has a location of its own, such as a line of Python,
// points there, and a note gives the line of the input.
func (p *Printer) Print(d *ir.Diagnostic) {
	var text strings.Builder
	source, _ := d.Loc.Source()
	given, read := places(d.Loc)
	if given.file == "" {
		given = read
	}
	p.write(&text, given, source, d.Severity, d.Message)
	for i, caller := 0, callerOf(d.Loc.Given()); caller != nil && i < maxCallers; i, caller = i+1, callerOf(caller) {
		if at := placeOf(caller); at.file != "" {
			p.write(&text, at, source, ir.SeverityNote, "called from")
		}
	}
	if read.file != "" && read.file != given.file && d.Severity != ir.SeverityNote {
		p.write(&text, read, source, ir.SeverityNote, "the op is here in the input")
	}
	fmt.Fprint(p.w, text.String())
	for _, note := range d.Notes {
		p.Print(note)
	}
}

func callerOf(location ir.Location) ir.Location {
	switch l := location.(type) {
	case *ir.CallSiteLocation:
		return l.Caller
	case *ir.NameLocation:
		return callerOf(l.Child)
	}
	return nil
}

func (p *Printer) write(text *strings.Builder, at place, input *ir.Source, severity ir.Severity, message string) {
	where := p.tool
	if at.file != "" {
		where = fmt.Sprintf("%s:%d:%d", printable(at.file), at.line, at.col)
	}
	fmt.Fprintf(text, "%s: %s: %s\n", where, severity, printableMessage(message))
	if input == nil || input.Name != at.file {
		input = p.File(at.file)
	}
	if input != nil {
		if line, ok := input.Line(at.line); ok {
			text.WriteString(excerpt(line, at.col))
		}
	}
}

// File returns the text of a file that a location names, or nil. Reading anything but a modest regular file could block.
func (p *Printer) File(path string) *ir.Source {
	source, tried := p.files[path]
	if tried {
		return source
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && info.Size() <= maxQuotedFile {
		if data, err := os.ReadFile(path); err == nil {
			source = &ir.Source{Name: path, Text: string(data)}
		}
	}
	if p.files == nil {
		p.files = map[string]*ir.Source{}
	}
	p.files[path] = source
	return source
}
