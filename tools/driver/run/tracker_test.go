package run

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

// Each program sets one row of y to that of x, which lies in sticks, less its own.
const kernel = `
tt.func public @kernel(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %rows = arith.constant 2 : i32
  %columns = arith.constant 4 : i32
  %pitch = arith.constant 4 : i64
  %one = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%rows, %columns], [%pitch, %one] : <f32>, <1x4xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <1x4xf32>
  %dy = tt.make_tensor_descriptor %y, [%rows, %columns], [%pitch, %one] : <f32>, <1x4xf32>
  %row = tt.get_program_id x : i32
  %a = tt.descriptor_load %dx[%row, %zero] : !tt.tensordesc<1x4xf32> -> tensor<1x4xf32>
  %b = tt.descriptor_load %dy[%row, %zero] : !tt.tensordesc<1x4xf32> -> tensor<1x4xf32>
  %difference = arith.subf %a, %b : tensor<1x4xf32>
  tt.descriptor_store %dy[%row, %zero], %difference : !tt.tensordesc<1x4xf32>, tensor<1x4xf32>
  tt.return
}`

func wrongPass(name string, spoil func(root *ir.Op)) pass.Entry {
	return &pass.Def[pass.NoOptions]{Name: name, Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		spoil(root)
		return nil
	}}
}

func TestNamesTheFirstWrongPass(t *testing.T) {
	commute := wrongPass("commute-subf", func(root *ir.Op) {
		for _, op := range ir.Collect[arith.SubFOp](root) {
			left, right := op.Lhs(), op.Rhs()
			op.SetOperand(0, right)
			op.SetOperand(1, left)
		}
	})
	regrid := func(name string, cores int64) pass.Entry {
		return wrongPass(name, func(root *ir.Op) {
			ir.Collect[ir.Callable](root)[0].Operation().SetAttr("grid", ir.I64List.Make([]int64{cores}))
		})
	}
	hidden := &pass.Pipeline[pass.NoOptions]{Name: "hidden", Steps: func(pass.NoOptions) []pass.Step {
		cse, _ := (&pass.Manager{Passes: passes.All}).Lookup("cse").Configure("")
		wrong, _ := commute.Configure("")
		return []pass.Step{cse, wrong, wrong} // The end result is right again.
	}}
	tool := Tool{"run", passes.Dialects, slices.Concat(passes.All, []pass.Entry{commute, hidden, regrid("one-core", 1), regrid("three-cores", 3)})}
	path := filepath.Join(t.TempDir(), "kernel.ttir")
	if err := os.WriteFile(path, []byte(kernel), 0o600); err != nil {
		t.Fatal(err)
	}

	const compile = "--spyre-ttir-to-ktir"
	for flags, want := range map[string][]string{
		compile:                       nil,
		compile + "=data-layout=host": nil,
		compile + " --materialize-base-addresses=base-addresses=0,8":                  nil,
		compile + "=data-layout=host --materialize-base-addresses=base-addresses=0,0": {"'materialize-base-addresses', is the first to change the result"},
		"--hidden":                        {"pass 2, 'commute-subf', is the first to change", "in 'y', 7 of 8 elements differ; the worst is at [1, 3]: got -7, want 7"},
		compile + " --commute-subf --cse": {"'commute-subf', is the first to change", "at [1, 3]: got -7, want 7"},
		compile + " --one-core":           {"'one-core', is the first to change", "4 of 8 elements differ"},
		compile + " --three-cores":        {"'three-cores', is the first after which the program does not run", "on core 2: out of bounds"},
	} {
		t.Run(flags, func(t *testing.T) {
			output := filepath.Join(t.TempDir(), "out.mlir")
			err := tool.run(append(strings.Fields(flags), path, "--grid=2", "--arg=iota:2x4xf32", "--arg=zeros:2x4xf32", "--expect=y=iota:8xf32", "-o", output))
			if _, missing := os.Stat(output); (err == nil) != (want == nil) || (missing == nil) != (want == nil) {
				t.Fatalf("got the error %v, and for the output %v; want the messages %q", err, missing, want)
			}
			for _, fragment := range want {
				if !strings.Contains(err.Error(), fragment) {
					t.Errorf("got %q, want it to have %q", err, fragment)
				}
			}
		})
	}
}
