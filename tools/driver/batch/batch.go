// Package batch takes a tool's input to its output, whole or in the pieces of a test file.
package batch

import (
	"fmt"
	"io"
	"os"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
	"github.com/strata-compiler/strata/tools/driver/report"
)

// A Batch holds the flags that say how to cut the input, what to expect of it, and where to write.
type Batch struct {
	// Expecting is set if diagnostics are held to the input's comments.
	Expecting bool
	Printer   *report.Printer

	output, inputMarker, outputMarker string
	onlyExpected                      bool
}

// An Output writes the result of one piece.
type Output func(w io.Writer) error

// A Process works on one piece. It passes warnings and remarks to warn.
type Process func(piece *ir.Source, warn func(*ir.Diagnostic)) (Output, error)

// New returns the batch of a tool, which writes to standard output.
func New(tool string) *Batch {
	return &Batch{Printer: report.NewPrinter(os.Stderr, tool), output: "-", outputMarker: input.SplitMarker}
}

// OutputFlag returns -o.
func (b *Batch) OutputFlag() cli.Flag {
	return cli.String("o", "FILE", &b.output, "write here, not to standard output; a failure leaves FILE as it was")
}

// TestingFlags returns the flags for test files.
func (b *Batch) TestingFlags() cli.Section {
	return cli.Section{Title: "Testing", Flags: []cli.Flag{
		{Name: "split-input-file", Set: b.setSplit, Help: "treat each piece between '// -----' (or =MARKER) as a file"},
		cli.String("output-split-marker", "TEXT", &b.outputMarker, "what to print between the pieces"),
		{Name: "verify-diagnostics", Set: b.setVerifyDiagnostics, Help: "succeed if the diagnostics are those that " +
			"expected-error comments ask for; =only-expected allows others too"},
	}}
}

// SetOutputMarker changes what goes between the pieces, unless a flag says otherwise. Nothing does if it is empty.
func (b *Batch) SetOutputMarker(marker string) { b.outputMarker = marker }

func (b *Batch) setSplit(marker string) error {
	if b.inputMarker = marker; marker == "" {
		b.inputMarker = input.SplitMarker
	}
	return nil
}

func (b *Batch) setVerifyDiagnostics(value string) error {
	b.Expecting, b.onlyExpected = true, value == "only-expected"
	if value != "" && value != "all" && !b.onlyExpected {
		return fmt.Errorf("'%s' is not one of all, only-expected", value)
	}
	return nil
}

// Run processes each piece and reports its errors, and returns the step that writes the results and gives the status.
func (b *Batch) Run(source *ir.Source, process Process) (finish func() error) {
	pieces := []*ir.Source{source}
	if b.inputMarker != "" {
		pieces = input.Split(source, b.inputMarker, b.Printer.Print)
	}
	var failure error
	outputs := make([]Output, len(pieces))
	for i, piece := range pieces {
		var err error
		if outputs[i], err = b.check(piece, process); err != nil {
			b.Printer.Error(err)
			failure = report.Reported{}
		}
	}
	return func() error {
		if failure != nil && b.output != "-" {
			return failure
		}
		if err := fileio.Write(b.output, func(w io.Writer) error { return b.write(w, outputs) }); err != nil {
			return fmt.Errorf("cannot write the output: %w", err)
		}
		return failure
	}
}

// check processes a piece, and holds its diagnostics to what it expects if the user asked. The output is nil if the
// piece failed, expectedly or not.
func (b *Batch) check(piece *ir.Source, process Process) (Output, error) {
	if !b.Expecting {
		return guarded(process, piece, b.Printer.Print)
	}
	expected := report.Expect(piece, b.onlyExpected)
	output, err := guarded(process, piece, expected.Observe)
	for _, d := range ir.Diagnostics(err, ir.Loc{}) {
		expected.Observe(d)
	}
	return output, expected.Err()
}

func guarded(process Process, piece *ir.Source, warn func(*ir.Diagnostic)) (_ Output, err error) {
	defer report.Recover(&err)
	return process(piece, warn)
}

func (b *Batch) write(w io.Writer, outputs []Output) error {
	for i, output := range outputs {
		if i > 0 && b.outputMarker != "" {
			fmt.Fprintln(w, b.outputMarker)
		}
		if output == nil {
			continue
		}
		if err := output(w); err != nil {
			return err
		}
	}
	return nil
}
