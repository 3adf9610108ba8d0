package run

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
)

// A tracker follows a program through passes, and runs it after each.
type tracker struct {
	*job
	module       *ir.Op
	input        *interp.Program
	current      stage
	before, want *data
	passes       int
	text         string          // Of the module when it last ran.
	spare        []*interp.Array // The arrays of the last trial after a pass.

	// stated are the stick layouts of the program's markers, or unpackable says why none could be read.
	stated     []*interp.StickLayout
	unpackable error
}

// compile runs the pipeline, and fails at the first pass after which the program computes something else on d.
func (j *job) compile(module *ir.Op, input stage, d *data) (stage, error) {
	t := &tracker{job: j, module: module, input: input.Program, current: input, before: d}
	t.noteLayouts()
	t.noteText()
	var err error
	if t.want, err = t.trial(); err != nil {
		return stage{}, err
	}
	t.spare = nil
	j.pipeline.Verify, j.pipeline.Report, j.pipeline.Hooks = pass.VerifyEveryPass, j.printer.Print, []pass.Hook{t.checkPass}
	if err := j.pipeline.Run(module, j.pipeline.steps...); err != nil {
		return stage{}, err
	}
	fmt.Fprintf(os.Stderr, "%s: no pass changes the result (%d checked)\n", j.Name, t.passes)
	return t.current, nil
}

func (j *job) writeIR(module *ir.Op) error {
	if j.output == "" {
		return nil
	}
	if err := fileio.Write(j.output, func(w io.Writer) error { return asm.Print(w, module, asm.PrintOptions{}) }); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

func (t *tracker) checkPass(event pass.Event, run func() error) error {
	t.passes++
	name := fmt.Sprintf("pass %d, '%s',", t.passes, event.Pass.Name)
	if err := run(); err != nil {
		return errors.Join(fmt.Errorf("%s fails", name), err)
	}
	if err := t.follow(); err != nil {
		return errors.Join(fmt.Errorf("%s leaves a program that cannot be checked", name), err)
	}
	if changed := t.noteText(); !changed {
		return nil
	}
	got, err := t.trial()
	if err != nil {
		return errors.Join(fmt.Errorf("%s is the first after which the program does not run", name), err)
	}
	if err := t.compare(got); err != nil {
		return errors.Join(fmt.Errorf("%s is the first to change the result", name), err)
	}
	return nil
}

// noteText reports whether the module's text has changed, since many passes of a pipeline have nothing to do.
func (t *tracker) noteText() (changed bool) {
	var text strings.Builder
	_ = asm.Print(&text, t.module, asm.PrintOptions{Generic: true}) // A Builder never fails.
	changed, t.text = text.String() != t.text, text.String()
	return changed
}

// trial runs the current stage on copies of the arrays, in the memory of the trial before.
func (t *tracker) trial() (*data, error) {
	spare := t.spare
	t.spare = nil
	options, d := t.options, t.before.clone(func(array *interp.Array) *interp.Array {
		clone := *array
		if clone.Data = nil; len(t.spare) < len(spare) {
			clone.Data = spare[len(t.spare)].Data[:0]
		}
		clone.Data, t.spare = append(clone.Data, array.Data...), append(t.spare, &clone)
		return &clone
	})
	options.Output, options.Warn = nil, nil
	return d, t.execute(t.current, options, d)
}

func (t *tracker) compare(got *data) error {
	if len(got.named) != len(t.want.named) {
		return fmt.Errorf("the function returns %d values, not %d", len(got.named)-len(t.before.named), len(t.want.named)-len(t.before.named))
	}
	var faults []error
	for i, want := range t.want.named {
		// A tensor is a value, so once it has become a buffer the function may overwrite it.
		if position, err := strconv.Atoi(want.position); err == nil && ir.IsTensor(t.input.Params[position].Type) {
			continue
		}
		if err := interp.Compare(got.named[i].array, want.array, t.tolerance); err != nil {
			faults = append(faults, fmt.Errorf("in '%s', %w", want.name, err))
		}
	}
	return errors.Join(faults...)
}

// follow finds the program again after a pass, and how it now takes its arrays.
func (t *tracker) follow() (err error) {
	previous := t.current.Program
	if t.current.Program, err = interp.Load(t.module, t.input.Name); err != nil {
		return err
	}
	if len(t.current.Params) > len(previous.Params) {
		t.current.takenApart = t.input.Params
	}
	if marked := t.noteLayouts(); !marked && t.current.layouts == nil && t.pipeline.option("data-layout") == "device" {
		if t.stated == nil && t.unpackable != nil {
			return errors.Join(t.unpackable, errors.New("with data-layout=host, no array needs packing"))
		}
		t.current.layouts = t.stated
		for i, arg := range t.current.parts(t.before.args) {
			if array, ok := arg.(*interp.Array); ok && t.current.layout(i) != nil {
				if _, err := t.current.layout(i).Pack(array); err != nil {
					return err
				}
			}
		}
	}
	if len(t.current.Params) < len(previous.Params) && t.current.addresses == nil {
		t.current.addresses = t.baseAddresses(previous)
	}
	return nil
}

// noteLayouts reports whether markers still state layouts. It reads them while they can be traced to parameters.
func (t *tracker) noteLayouts() bool {
	if len(ir.Collect[tt.SpyreTensorLayoutOp](t.module)) == 0 {
		return false
	}
	layouts, err := t.current.StickLayouts()
	if err != nil && t.unpackable == nil {
		t.unpackable = err
	} else if slices.ContainsFunc(layouts, func(layout *interp.StickLayout) bool { return layout != nil }) {
		t.stated = layouts
	}
	return true
}

// baseAddresses pairs the addresses of materialize-base-addresses with the index parameters that they replace.
func (t *tracker) baseAddresses(before *interp.Program) map[int]int64 {
	addresses, list := map[int]int64{}, strings.Split(t.pipeline.option("base-addresses"), ",")
	for i, param := range before.Params {
		if param.Type == ir.Index && len(addresses) < len(list) {
			if address, err := strconv.ParseInt(list[len(addresses)], 10, 64); err == nil {
				addresses[i] = address
			}
		}
	}
	return addresses
}

// clone copies the arrays. One that was given twice stays one.
func (d *data) clone(copyOf func(*interp.Array) *interp.Array) *data {
	copies := map[*interp.Array]*interp.Array{}
	replace := func(array **interp.Array) {
		if copies[*array] == nil {
			copies[*array] = copyOf(*array)
		}
		*array = copies[*array]
	}
	clone := &data{slices.Clone(d.args), slices.Clone(d.placed), slices.Clone(d.named)}
	for i, arg := range clone.args {
		if array, ok := arg.(*interp.Array); ok {
			replace(&array)
			clone.args[i] = array
		}
	}
	for i := range clone.placed {
		replace(&clone.placed[i].Array)
	}
	for i := range clone.named {
		replace(&clone.named[i].array)
	}
	return clone
}
