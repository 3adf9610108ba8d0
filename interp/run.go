package interp

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/ops"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// Options are the settings of one run. The zero Options suit most.
type Options struct {
	// Grid is for a function that has none of its own. Without either, one core runs.
	Grid []int64
	// Placed are arrays at fixed addresses.
	Placed []Placement
	// Layouts, if set, has an entry for each parameter. An array whose entry is not nil is packed for the run.
	Layouts []*StickLayout
	// CheckRaces reports cores that touch the same memory with nothing to order them.
	CheckRaces bool
	// ScratchpadLimit is the most bytes that live tensors may take in KTIR: 0 for Spyre's, or negative for no limit.
	ScratchpadLimit int64
	// Observer, if set, sees each op run.
	Observer Observer

	// Output receives what the program prints, and Warn any warnings. Either may be nil.
	Output io.Writer
	Warn   func(*ir.Diagnostic)
	// Progress, if set, hears each time that one of the cores finishes. Calls may overlap.
	Progress func(cores int64)
}

// A Placement is an array at an address that counts its elements, in global memory or, unless Core is negative, in that
// core's scratchpad.
type Placement struct {
	Array         *Array
	Address, Core int64
	// Layout, if set, packs the array for the run.
	Layout *StickLayout
}

// An Observer wraps the steps of ops, which run on several threads at once. Calls of Observe do not overlap. An op in a
// body that runs per element may be carried out without its step.
type Observer interface {
	// Start comes first, and may refuse the grid.
	Start(grid machine.Grid) error
	Observe(c *exec.Compiler, op *ir.Op, step exec.Step) exec.Step
}

// Run runs the program on every core of its grid, changing arrays in place, and returns what the first core does.
// An argument is an *Array, or a number as a Go value or as text. A fault of the program is an *ir.Diagnostic.
func (p *Program) Run(options Options, args ...any) ([]*Array, error) {
	if err := p.checkCount(args); err != nil {
		return nil, err
	}
	args = slices.Clone(args)
	packed := map[*Array]*Array{}
	for i, layout := range options.Layouts[:min(len(options.Layouts), len(args))] {
		if logical, ok := args[i].(*Array); ok && layout != nil {
			if packed[logical] == nil {
				if p.Params[i].Elem != nil {
					logical.adopt(p.Params[i].Elem)
				}
				physical, err := layout.Pack(logical)
				if err != nil {
					return nil, err
				}
				packed[logical] = physical
				defer layout.Unpack(logical, physical)
			}
			args[i] = packed[logical]
		}
	}
	options.Placed = slices.Clone(options.Placed)
	for i, placed := range options.Placed {
		if placed.Layout != nil {
			physical, err := placed.Layout.Pack(placed.Array)
			if err != nil {
				return nil, err
			}
			options.Placed[i].Array = physical
			defer placed.Layout.Unpack(placed.Array, physical)
		}
	}
	m, err := p.newMachine(options)
	if err != nil {
		return nil, err
	}
	b := binder{memory: &m.Memory, segments: map[*Array]*machine.Segment{}, warn: options.Warn}
	values := make([]*tile.Value, len(args))
	for i, arg := range args {
		if values[i], err = b.bind(&p.Params[i], arg); err != nil {
			return nil, err
		}
	}
	results, err := p.launch(m, options, values)
	for _, placed := range options.Placed {
		m.Memory.Fetch(placed.Core, placed.Address*placed.Array.elemSize(), placed.Array.Data)
	}
	return results, err
}

func (p *Program) paramNames() string {
	var names []string
	for _, param := range p.Params {
		names = append(names, param.Name)
	}
	if names == nil {
		return ""
	}
	return " (" + strings.Join(names, ", ") + ")"
}

func (p *Program) newMachine(options Options) (*machine.Machine, error) {
	m := &machine.Machine{
		Grid: machine.Grid{1, 1, 1}, Output: cmp.Or(options.Output, io.Discard), CheckRaces: options.CheckRaces,
		Communicating: p.communicates, SharedScratchpads: p.sharesScratchpads, Serial: p.isOrdered,
	}
	grid := p.Grid
	if grid == nil {
		grid = options.Grid
	}
	if len(grid) > len(m.Grid) || slices.ContainsFunc(grid, func(n int64) bool { return n < 1 }) ||
		ir.NumElements(grid) < 1 || ir.NumElements(grid) > math.MaxInt32 {
		return nil, fmt.Errorf("the grid %s must have at most 3 positive extents, and at most %d cores", machine.Coordinates(grid), math.MaxInt32)
	}
	copy(m.Grid[:], grid)
	if options.Progress != nil {
		m.OnDone = func() { options.Progress(m.Grid.Size()) }
	}
	for _, placed := range options.Placed {
		address, ok := checked.Mul(placed.Address, placed.Array.elemSize())
		if !ok {
			address = math.MaxInt64 / 2
		}
		if err := m.Memory.Place("'"+placed.Array.Name+"'", placed.Core, address, placed.Array.Data); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (p *Program) launch(m *machine.Machine, options Options, args []*tile.Value) (results []*Array, err error) {
	config := &exec.Config{Semantics: ops.Semantics{}, ScratchpadLimit: max(options.ScratchpadLimit, 0)}
	if options.ScratchpadLimit == 0 && p.isKTIR {
		config.ScratchpadLimit = machine.ScratchpadSize
	}
	if options.Observer != nil {
		if err := options.Observer.Start(m.Grid); err != nil {
			return nil, err
		}
		config.Observe = options.Observer.Observe
	}
	types := p.function.Signature().Results()
	err = m.Run(func(core *machine.Core) func() {
		core.At = p.function.Operation()
		function, returned := (&exec.Thread{Config: config, Core: core}).Function(core.At), make([]*tile.Value, len(types))
		for i, t := range types {
			returned[i] = tile.New(config.ElemOf(t))
		}
		return func() {
			if function.Call(args, returned); core.ID == 0 {
				for i, v := range returned {
					results = append(results, resultArray(core, v, ir.ElemOf(types[i])))
					results[i].Name = "result" + strconv.Itoa(i)
				}
			}
		}
	})
	return results, err
}

func resultArray(core *machine.Core, v *tile.Value, elem ir.Type) *Array {
	if v.Elem == nil {
		view := machine.ViewOf(v)
		v = tile.New(view.Elem)
		core.Whole(machine.Load, v, view)
	}
	if tile.ElemOf(elem) != v.Elem {
		elem = v.Elem.Type
	}
	return arrayOfValue(v, elem)
}
