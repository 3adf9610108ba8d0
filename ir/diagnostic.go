package ir

import (
	"fmt"
	"slices"
	"strings"
)

// Severity ranks a Diagnostic.
type Severity uint8

// The severities, as MLIR names them.
const (
	SeverityError Severity = iota
	SeverityWarning
	SeverityRemark
	SeverityNote
)

func (s Severity) String() string { return [...]string{"error", "warning", "remark", "note"}[s] }

// A Diagnostic is a located message. It is the error that parsers, verifiers and passes return; several are
// combined with errors.Join.
type Diagnostic struct {
	Severity Severity
	Loc      Loc
	Message  string
	Notes    []*Diagnostic
}

// Errorf returns an error at loc. It formats like [Sprintf].
func Errorf(loc Loc, format string, args ...any) *Diagnostic {
	return &Diagnostic{Loc: loc, Message: Sprintf(format, args...)}
}

// Errorf returns an error at the op, whose message begins "'dialect.name' op ".
func (op *Op) Errorf(format string, args ...any) *Diagnostic {
	return &Diagnostic{Loc: op.Loc(), Message: "'" + op.Name() + "' op " + Sprintf(format, args...)}
}

// Notef attaches a note, and returns d.
func (d *Diagnostic) Notef(loc Loc, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, &Diagnostic{Severity: SeverityNote, Loc: loc, Message: Sprintf(format, args...)})
	return d
}

func (d *Diagnostic) Error() string {
	text := d.Severity.String() + ": " + d.Message
	if file := FileOf(d.Loc.Attr()); file != nil {
		return fmt.Sprintf("%s:%d:%d: %s", file.File, file.Line, file.Col, text)
	}
	return text
}

// Diagnostics returns every Diagnostic in err, in order. Any other error becomes one at the fallback location.
func Diagnostics(err error, fallback Loc) []*Diagnostic {
	switch err := err.(type) { //nolint:errorlint // A wrapped error keeps the text that wraps it.
	case nil:
		return nil
	case *Diagnostic:
		return []*Diagnostic{err}
	case interface{ Unwrap() []error }:
		var all []*Diagnostic
		for _, inner := range err.Unwrap() {
			all = append(all, Diagnostics(inner, fallback)...)
		}
		return all
	}
	return []*Diagnostic{{Loc: fallback, Message: err.Error()}}
}

// Sprintf is fmt.Sprintf, but %v shows IR as MLIR's messages do: a Type in single quotes, a []Type as a list of those,
// and any other Attr as its text. It cuts a huge one short.
func Sprintf(format string, args ...any) string {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Type:
			args[i] = "'" + briefText(arg) + "'"
		case Attr:
			args[i] = briefText(arg)
		case []Type:
			quoted := make([]string, len(arg))
			for j, t := range arg {
				quoted[j] = "'" + briefText(t) + "'"
			}
			args[i] = strings.Join(quoted, ", ")
		}
	}
	return fmt.Sprintf(format, args...)
}
