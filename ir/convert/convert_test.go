package convert_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/rewrite/toy"
)

func indexToI64() *convert.TypeConverter {
	return &convert.TypeConverter{Convert: func(t ir.Type) ir.Type {
		switch t {
		case ir.Index:
			return ir.I64
		case ir.F32:
			return nil
		}
		return t
	}}
}

func addToPlus() convert.Config {
	return convert.Config{
		Target:   convert.Target{IllegalOps: []*ir.OpKind{&toy.AddKind}, Legal: []ir.Dialect{toy.Dialect{}}},
		Types:    indexToI64(),
		Patterns: []convert.Pattern{convert.OneToOne[toy.AddOp, toy.PlusOp]()},
	}
}

func converted(t *testing.T, config convert.Config, text string) *ir.Op {
	t.Helper()
	module := toy.Parse(t, text)
	if err := convert.Partial(module, config); err != nil {
		t.Fatal(err)
	}
	return module
}

const sums = `
toy.func (index, index) -> index {
^bb0(%a: index, %b: index):
  %0 = toy.add %a, %b {kept} : index
  %1 = toy.add %0, %a : index
  toy.return %1 : index
}`

func TestCastsRemainOnlyAtTheBorder(t *testing.T) {
	toy.Expect(t, converted(t, addToPlus(), sums), `
		toy.func (index, index) -> index {
		^bb0(%arg0: index, %arg1: index):
			%0 = builtin.unrealized_conversion_cast %arg1 : index to i64
			%1 = builtin.unrealized_conversion_cast %arg0 : index to i64
			%2 = toy.plus %1, %0 {kept} : i64
			%3 = toy.plus %2, %1 : i64
			%4 = builtin.unrealized_conversion_cast %3 : i64 to index
			toy.return %4 : index
		}`)
}

func TestMaterializersReplaceCasts(t *testing.T) {
	build := func(b *ir.Builder, name string, t ir.Type, inputs []*ir.Value) *ir.Op {
		return ir.Begin(b, ir.UnregisteredKind(name)).Group(inputs...).Returns(t).Finish()
	}
	config := addToPlus()
	config.Types.ToSource = func(b *ir.Builder, t ir.Type, inputs []*ir.Value) *ir.Value { return build(b, "back", t, inputs).Out() }
	config.Types.ToTarget = func(b *ir.Builder, types []ir.Type, inputs []*ir.Value, _ ir.Type) []*ir.Value {
		return build(b, "forth", types[0], inputs).Results()
	}
	toy.Expect(t, converted(t, config, `%a = "in"() : () -> index  %b = toy.add %a, %a : index  "out"(%b) : (index) -> ()`), `
		%0 = "in"() : () -> index
		%1 = "forth"(%0) : (index) -> i64
		%2 = toy.plus %1, %1 : i64
		%3 = "back"(%2) : (i64) -> index
		"out"(%3) : (index) -> ()`)
}

func TestFoldsComeFirstIfTheirConstantsAreLegal(t *testing.T) {
	const text = `%a = toy.const 2 : i32  %b = toy.add %a, %a : i32  "out"(%b) : (i32) -> ()`
	config := addToPlus()
	toy.Expect(t, converted(t, config, text), `
		%0 = toy.const 2 : i32
		%1 = toy.const 4 : i32
		"out"(%1) : (i32) -> ()`)
	config.Target.Legal = nil
	toy.Expect(t, converted(t, config, text), `
		%0 = toy.const 2 : i32
		%1 = toy.plus %0, %0 : i32
		"out"(%1) : (i32) -> ()`)
}

func TestTuplesFlattenThroughEveryStructure(t *testing.T) {
	types := &convert.TypeConverter{Expand: func(t ir.Type) ([]ir.Type, bool) {
		if tuple, ok := t.(*ir.TupleType); ok {
			return tuple.Types(), true
		}
		return nil, false
	}}
	toy.Expect(t, converted(t, convert.Config{Types: types, Structural: convert.AllStructure}, `
		toy.func (tuple<i1, i8>, tuple<>, i32) -> tuple<i1, i8> attributes {arg_attrs = [{t.a}, {t.b}, {t.c}]} {
		^bb0(%pair: tuple<i1, i8>, %none: tuple<>, %n: i32):
			%0 = toy.repeat %n(%pair) : (i32, tuple<i1, i8>) -> tuple<i1, i8> {
			^bb0(%carried: tuple<i1, i8>):
				%next = "step"(%carried, %none) : (tuple<i1, i8>, tuple<>) -> tuple<i1, i8>
				toy.return %next : tuple<i1, i8>
			}
			toy.jump ^bb1 %0 : tuple<i1, i8>
		^bb1(%final: tuple<i1, i8>):
			toy.return %final : tuple<i1, i8>
		}`), `
		toy.func (i1, i8, i32) -> (i1, i8) attributes {arg_attrs = [{t.a}, {t.a}, {t.c}]} {
		^bb0(%arg0: i1, %arg1: i8, %arg2: i32):
			%0 = builtin.unrealized_conversion_cast to tuple<>
			%1:2 = toy.repeat %arg2(%arg0, %arg1) : (i32, i1, i8) -> (i1, i8) {
			^bb0(%arg3: i1, %arg4: i8):
				%4 = builtin.unrealized_conversion_cast %arg3, %arg4 : i1, i8 to tuple<i1, i8>
				%5 = "step"(%4, %0) : (tuple<i1, i8>, tuple<>) -> tuple<i1, i8>
				%6:2 = builtin.unrealized_conversion_cast %5 : tuple<i1, i8> to i1, i8
				toy.return %6#0, %6#1 : i1, i8
			}
			toy.jump ^bb1 %1#0, %1#1 : i1, i8
		^bb1(%2: i1, %3: i8):  // pred: ^bb0
			toy.return %2, %3 : i1, i8
		}`)
}

func TestOpaqueAndDynamicLegality(t *testing.T) {
	for name, change := range map[string]func(*convert.Target){
		"opaque": func(target *convert.Target) { target.Opaque = []*ir.OpKind{&toy.FuncKind} },
		"recursive": func(target *convert.Target) {
			target.Dynamic = []convert.Rule{convert.LegalIf(func(ir.Callable) bool { return true }).Recursively()}
		},
	} {
		config := addToPlus()
		if change(&config.Target); len(ir.Collect[toy.AddOp](converted(t, config, sums))) != 2 {
			t.Errorf("%s: the function's contents were converted", name)
		}
	}
	config := addToPlus()
	config.Target.IllegalOps = nil
	config.Target.Dynamic = []convert.Rule{convert.LegalIf(func(op toy.AddOp) bool { return op.Attr("kept") != nil })}
	if left := ir.Collect[toy.AddOp](converted(t, config, sums)); len(left) != 1 || left[0].Attr("kept") == nil {
		t.Errorf("%d additions remain, want only the marked one", len(left))
	}
}

func TestFailures(t *testing.T) {
	only := func(pattern func(*convert.Rewriter, toy.AddOp) bool) func(*convert.Config) {
		return func(c *convert.Config) { c.Patterns = []convert.Pattern{convert.On(pattern)} }
	}
	for want, change := range map[string]func(*convert.Config){
		"4:8: error: failed to legalize operation 'toy.add' that was explicitly marked illegal": func(c *convert.Config) { c.Patterns = nil },
		"illegal: 'index' is too wide": only(func(rw *convert.Rewriter, op toy.AddOp) bool { return rw.Refuse("%v is too wide", op.Type()) }),
		"'toy.add' op is cursed":       only(func(rw *convert.Rewriter, op toy.AddOp) bool { return rw.Fail(op.Errorf("is cursed")) }),
		"'toy.return' still uses it":   only(func(rw *convert.Rewriter, op toy.AddOp) bool { rw.Erase(op); return true }),
		"it became 'toy.plus'":         func(c *convert.Config) { c.Target.IllegalOps = append(c.Target.IllegalOps, &toy.PlusKind) },
		"nested rewrites":              func(c *convert.Config) { c.Patterns[0] = convert.OneToOne[toy.AddOp, toy.AddOp]() },
	} {
		config := addToPlus()
		change(&config)
		if err := convert.Partial(toy.Parse(t, sums), config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := convert.Full(toy.Parse(t, sums), addToPlus()); err == nil || !strings.HasSuffix(err.Error(), "failed to legalize operation 'builtin.module'") {
		t.Errorf("a full conversion gave %v", err)
	}
}

func TestAnalysisChangesNothing(t *testing.T) {
	const text = `%0 = "in"() : () -> index
		%1 = "in"() : () -> f32
		%2 = toy.add %0, %0 : index
		%3 = toy.add %1, %1 : f32`
	module := toy.Parse(t, text)
	if got, want := convert.New(addToPlus()).Analyze(module), ir.Collect[toy.AddOp](module)[0].Op; !slices.Equal(got, []*ir.Op{want}) {
		t.Errorf("found %d legalisable ops, want only the first addition", len(got))
	}
	toy.Expect(t, module, text)
}
