// Package pass declares passes and pipelines, reads their textual form, and runs them.
//
// A pass is static data:
//
//	type Options struct {
//		Grid []int64 `opt:"grid" help:"programs along each axis"`
//		Mode string  `opt:"mode" choices:"fast,exact" help:"how to round"`
//	}
//
//	var Pass = pass.Def[Options]{Name: "my-pass", Doc: "Does a thing.", Scope: pass.Local, Run: run}
//
// An option is a bool, a number, a string, or a slice of one of those.
package pass

import (
	"fmt"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Def declares a pass whose options are the tagged fields of the struct O.
type Def[O any] struct {
	Name    string
	Aliases []string
	Doc     string

	// On, if set, is the only sort of op that Run is given. Asked to run on another, such as a module, the pass runs
	// on each matching op directly inside it, in parallel.
	On    Anchor
	Scope Scope

	Defaults O
	// Validate, if set, checks options that were read from text.
	Validate func(opts O) error
	// Run transforms root and what is inside it. It may be called for several roots at once.
	Run func(ctx *Context, root *ir.Op, opts O) error

	// Patterns stand in for Run in a pass that only applies them greedily.
	Patterns *rewrite.Set

	// Conversion, if set, returns the target and patterns that the pass applies, for [Step.Conversion].
	// A pass that is only that partial conversion needs no Run.
	Conversion func(opts O) *convert.Conversion
	// ConversionAt is Conversion for a pass whose types depend on the root, as on its data layout. It needs a Run or an Apply.
	ConversionAt func(root *ir.Op, opts O) *convert.Conversion
	// Apply stands in for Run in a pass that only applies its conversion, in a way of its own.
	Apply func(ctx *Context, root *ir.Op, conversion *convert.Conversion) error
}

// NoOptions is the O of a pass that has none.
type NoOptions = struct{}

// A Scope says how much of a module a pass must see at once.
type Scope uint8

const (
	// Whole passes are given the op that they were asked to run on.
	Whole Scope = iota
	// Local passes treat each function on its own. Write Run for any root, by walking or rewriting all that it holds.
	// When a module holds only symbols, the manager may give Run each of those instead, in parallel, declarations with
	// no region included. Run may change a root's attributes and contents, and read the ops around it, but must not
	// look into another function.
	Local
	// LocalReplacing is Local, but Run may also erase a root that is no module, and add ops beside it.
	// It cannot find other functions by name.
	LocalReplacing
)

// An Anchor is a sort of op on which passes run.
type Anchor interface {
	Accepts(kind *ir.OpKind) bool
}

// OpNamed is the Anchor for one op, such as pass.OpNamed("func.func").
type OpNamed string

// Accepts implements Anchor.
func (name OpNamed) Accepts(kind *ir.OpKind) bool { return kind.Name() == string(name) }

// Implementing is the Anchor for the ops that implement an interface, such as pass.Implementing[ir.Callable]{}.
type Implementing[I any] struct{}

// Accepts implements Anchor.
func (Implementing[I]) Accepts(kind *ir.OpKind) bool {
	_, ok := ir.Implements[I](kind)
	return ok
}

// A Pipeline declares a named sequence of passes, whose options are the tagged fields of the struct O.
type Pipeline[O any] struct {
	Name     string
	Doc      string
	Defaults O
	// Validate, if set, checks options that were read from text.
	Validate func(opts O) error
	Steps    func(opts O) []Step
}

// An Entry is a *Def or a *Pipeline.
type Entry interface {
	Info() Info
	// Options describes the options, with their defaults.
	Options() []Option
	// Configure reads options such as "a=1 b={2,3}".
	Configure(options string) (Step, error)
}

// Info is what names and describes an Entry.
type Info struct {
	Name       string
	Aliases    []string
	Doc        string
	IsPipeline bool
}

// Info implements Entry.
func (d *Def[O]) Info() Info { return Info{Name: d.Name, Aliases: d.Aliases, Doc: d.Doc} }

// Options implements Entry.
func (d *Def[O]) Options() []Option { return describeOptions(d.Defaults) }

// Configure implements Entry.
func (d *Def[O]) Configure(options string) (Step, error) {
	opts, err := configure(d.Name, d.Defaults, options, d.Validate)
	return d.With(opts), err
}

// Default returns the step that runs the pass with its default options.
func (d *Def[O]) Default() Step { return d.With(d.Defaults) }

// With returns the step that runs the pass with the given options.
func (d *Def[O]) With(opts O) Step {
	return Step{on: d.On, pass: &instance{
		Info:    d.Info(),
		scope:   d.Scope,
		options: opts,
		run:     func(ctx *Context, root *ir.Op) error { return d.run(ctx, root, opts) },

		conversion: func(root *ir.Op) *convert.Conversion { return d.conversion(root, opts) },
	}}
}

func (d *Def[O]) run(ctx *Context, root *ir.Op, opts O) error {
	switch {
	case d.Run != nil:
		return d.Run(ctx, root, opts)
	case d.Apply != nil:
		return d.Apply(ctx, root, d.conversion(root, opts))
	case d.Patterns != nil:
		ctx.SetChanged(rewrite.Greedy(root, d.Patterns, rewrite.Config{}).Changed)
		return nil
	}
	changed, err := Shared(ctx, func() *convert.Conversion { return d.Conversion(opts) }).Partial(root)
	ctx.SetChanged(changed)
	return err
}

func (d *Def[O]) conversion(root *ir.Op, opts O) *convert.Conversion {
	switch {
	case d.ConversionAt != nil:
		return d.ConversionAt(root, opts)
	case d.Conversion != nil:
		return d.Conversion(opts)
	}
	return nil
}

// Info implements Entry.
func (p *Pipeline[O]) Info() Info { return Info{Name: p.Name, Doc: p.Doc, IsPipeline: true} }

// Options implements Entry.
func (p *Pipeline[O]) Options() []Option { return describeOptions(p.Defaults) }

// Configure implements Entry.
func (p *Pipeline[O]) Configure(options string) (Step, error) {
	opts, err := configure(p.Name, p.Defaults, options, p.Validate)
	if err != nil {
		return Step{}, err
	}
	return p.With(opts), nil
}

// Default returns the step that runs the pipeline with its default options.
func (p *Pipeline[O]) Default() Step { return p.With(p.Defaults) }

// With returns the step that runs the pipeline with the given options.
func (p *Pipeline[O]) With(opts O) Step { return Step{pipeline: p.Name, steps: p.Steps(opts)} }

func configure[O any](name string, opts O, text string, validate func(O) error) (O, error) {
	var err error
	if text != "" {
		err = setOptions(&opts, text)
	}
	if err == nil && validate != nil {
		err = validate(opts)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return opts, err
}
