package vulkan

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/targets/spirv"
)

// A program is a function, and how to compile and judge it.
type program struct {
	text, entry string
	// reference names the function that the interpreter runs, if it cannot run the entry.
	reference string
	options   string
	tolerance interp.Tolerance
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func parse(t *testing.T, text string) *ir.Op {
	t.Helper()
	root := must(asm.Parse(&ir.Source{Name: t.Name(), Text: text}, asm.Config{Dialects: passes.Dialects}))(t)
	return must(root, ir.Verify(root))(t)
}

// compile returns the lowered module, and a binary that spirv-val accepts.
func (p program) compile(t *testing.T) (*ir.Op, []byte) {
	t.Helper()
	root, manager := parse(t, p.text), pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	must(root, manager.Run(root, must(passes.LowerForVulkan.Configure(p.options))(t)))(t)
	binary := must(spirv.Serialize(must(spirv.ChooseModule(root, ""))(t)))(t)
	validate := exec.CommandContext(t.Context(), cmp.Or(os.Getenv("SPIRV_VAL"), "spirv-val"), "--target-env", "vulkan1.1", "-")
	validate.Stdin = bytes.NewReader(binary)
	if output, err := validate.CombinedOutput(); err != nil {
		t.Fatalf("spirv-val: %v\n%s", err, output)
	}
	return root, binary
}

// check requires that the device leaves in each array what the interpreter does. It returns the lowered module.
func (p program) check(t *testing.T, args ...any) *ir.Op {
	t.Helper()
	got, want, root := p.run(t, args...)
	for i, arg := range got {
		if array, ok := arg.(*interp.Array); ok {
			if err := interp.Compare(array, want[i].(*interp.Array), p.tolerance); err != nil {
				t.Errorf("argument %d: %v", i, err)
			}
		}
	}
	return root
}

// run returns the arguments as the device and the interpreter leave them.
func (p program) run(t *testing.T, args ...any) (got, want []any, root *ir.Op) {
	t.Helper()
	j := job{lavapipe(t), t}
	if got, want = copyOf(args), copyOf(args); p.reference == "" {
		p.reference = p.entry
	}
	must(must(interp.Load(parse(t, p.text), p.reference))(t).Run(interp.Options{}, want...))(t)
	if slices.EqualFunc(args, want, isSame) {
		t.Fatal("the program changes nothing")
	}
	root, binary := p.compile(t)
	buffers := make([]buffer, len(got))
	for i, arg := range got {
		if array, ok := arg.(*interp.Array); ok {
			buffers[i] = j.newBuffer(array.Data)
			defer copy(array.Data, buffers[i].bytes)
		}
	}
	for _, d := range j.plan(root, p.entry, copyOf(args), buffers) {
		j.dispatch(binary, d.kernel, d.groups, d.buffers)
	}
	return got, want, root
}

func copyOf(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		if array, ok := arg.(*interp.Array); ok {
			args[i] = array.Clone()
		}
	}
	return args
}

func isSame(before, after any) bool {
	array, ok := before.(*interp.Array)
	return !ok || bytes.Equal(array.Data, after.(*interp.Array).Data)
}

type dispatch struct {
	kernel  string
	groups  [3]uint32
	buffers []buffer
}

// plan reads the launches of the host's function as docs/vulkan.md says to. It makes that function return the numbers
// that they are given, for the interpreter to work out.
func (j job) plan(root *ir.Op, entry string, args []any, buffers []buffer) (dispatches []dispatch) {
	host, _ := ir.As[funcs.FuncOp](new(ir.Symbols).In(root, entry))
	launches := ir.Collect[gpu.LaunchFuncOp](host.Op)
	var numbers []*ir.Value
	conditions := make([][]*ir.Value, len(launches))
	for i, launch := range launches {
		if guard, ok := ir.As[scf.IfOp](launch.Parent()); ok {
			conditions[i] = []*ir.Value{guard.Condition()}
			for op := guard.ThenBlock().First(); op.Next() != nil; op = guard.ThenBlock().First() {
				new(rewrite.Rewriter).Move(op, ir.Before(guard.Op))
			}
		}
		numbers = slices.Concat(numbers, conditions[i], launch.GridSize(), launch.KernelOperands())
	}
	numbers = slices.DeleteFunc(numbers, func(v *ir.Value) bool { return ir.IsMemRef(v.Type()) })
	host.Body().Entry().Terminator().SetOperands(numbers)
	host.SetFunctionType(ir.Function(host.Signature().Inputs(), ir.TypesOf(numbers)))
	var operands [][]*ir.Value
	for _, launch := range launches {
		if launch.Parent() != host.Op {
			j.t.Fatal("a launch lies in the host's control flow")
		}
		operands = append(operands, slices.Clone(launch.KernelOperands()))
		launch.Erase()
	}
	results := must(must(interp.Load(root, entry))(j.t).Run(interp.Options{}, args...))(j.t)
	valueOf := func(v *ir.Value) *interp.Array { return results[slices.Index(numbers, v)] }
	for i, launch := range launches {
		if conditions[i] != nil && valueOf(conditions[i][0]).Floats()[0] == 0 {
			continue
		}
		d := dispatch{kernel: launch.Kernel().Nested()[0]}
		for axis, size := range launch.GridSize() {
			if d.groups[axis] = uint32(valueOf(size).Floats()[0]); d.groups[axis] == 0 {
				j.t.Fatal("a launch has an empty grid")
			}
		}
		for _, v := range operands[i] {
			if ir.IsMemRef(v.Type()) {
				d.buffers = append(d.buffers, buffers[allocationOf(v).Index()])
			} else {
				d.buffers = append(d.buffers, j.newBuffer(valueOf(v).Data))
			}
		}
		dispatches = append(dispatches, d)
	}
	return dispatches
}

// allocationOf returns the parameter of which a buffer is a view.
func allocationOf(view *ir.Value) *ir.Value {
	for !view.IsBlockArg() {
		view = view.DefiningOp().Operand(0)
	}
	return view
}
