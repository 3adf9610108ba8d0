package rewrite_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
	"github.com/strata-compiler/strata/ir/rewrite/toy"
)

// mergeAddends rewrites (x + a) + b to x + (a + b) for constants a and b.
func mergeAddends(rw *rewrite.Rewriter, op toy.AddOp) bool {
	var inner toy.AddOp
	var a, b *ir.IntegerAttr
	if !match.Sole(op.Lhs(), &inner) || !match.Const(inner.Rhs(), &a) || !match.Const(op.Rhs(), &b) {
		return false
	}
	rw.ReplaceWithOp(op, toy.NewAdd(rw, inner.Lhs(), rw.Folded(toy.NewAdd(rw, inner.Rhs(), op.Rhs()))))
	return true
}

// inlineOnce rewrites a loop that runs once to its body.
func inlineOnce(rw *rewrite.Rewriter, op toy.RepeatOp) bool {
	if !match.One(op.Count()) {
		return false
	}
	exit := op.Body().Entry().Last()
	rw.InlineBlock(op.Body().Entry(), ir.Before(op.Op), op.Inits())
	rw.Replace(op, exit.Operands()...)
	rw.Erase(exit)
	return true
}

const chain = `
%x = "in"() : () -> i32
%one = toy.const 1 : i32
%a = toy.add %one, %x : i32
%b = toy.repeat %one(%a) : (i32, i32) -> i32 {
^bb0(%v: i32):
  %two = toy.const 2 : i32
  %w = toy.add %v, %two : i32
  toy.return %w : i32
}
"out"(%b) : (i32) -> ()`

func TestGreedyReachesOneResultInEitherOrder(t *testing.T) {
	patterns := rewrite.NewSet(rewrite.On(mergeAddends), rewrite.On(inlineOnce))
	for _, topDown := range []bool{false, true} {
		module := toy.Parse(t, chain)
		if result := rewrite.Greedy(module, patterns, rewrite.Config{TopDown: topDown}); result != (rewrite.Result{Changed: true}) {
			t.Errorf("first run: %+v", result)
		}
		toy.Expect(t, module, `
			%0 = toy.const 3 : i32
			%1 = "in"() : () -> i32
			%2 = toy.add %1, %0 : i32
			"out"(%2) : (i32) -> ()`)
		if result := rewrite.Greedy(module, patterns, rewrite.Config{TopDown: topDown}); result != (rewrite.Result{}) {
			t.Errorf("second run: %+v", result)
		}
	}
}

func TestVisitOrder(t *testing.T) {
	const text = `"a"() : () -> ()  "b"() ({ "c"() : () -> ()  "d"() : () -> () }) : () -> ()  "e"() : () -> ()`
	for topDown, want := range map[bool]string{true: "abcde", false: "edbca"} {
		var got string
		record := rewrite.On(func(_ *rewrite.Rewriter, op *ir.Op) bool { got += op.Name(); return false })
		rewrite.Greedy(toy.Parse(t, text), rewrite.NewSet(record), rewrite.Config{TopDown: topDown})
		if got != want {
			t.Errorf("top-down=%v visits %s, want %s", topDown, got, want)
		}
	}
}

func TestPatternsAreChosenByRootAndBenefit(t *testing.T) {
	set := rewrite.NewSet(
		rewrite.On(func(*rewrite.Rewriter, *ir.Op) bool { return false }).Named("any"),
		rewrite.On(mergeAddends),
		rewrite.On(func(*rewrite.Rewriter, ir.RegionFlow) bool { return false }).Named("flow").WithBenefit(2),
	)
	for kind, want := range map[*ir.OpKind][]string{
		&toy.AddKind:    {"any", "mergeAddends"},
		&toy.RepeatKind: {"flow", "any"},
	} {
		var got []string
		for _, pattern := range set.For(kind) {
			name := pattern.Name() // Its package is named differently under Bazel.
			got = append(got, name[strings.LastIndex(name, ".")+1:])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", kind.Name(), got, want)
		}
	}
}

func TestLimitsStopAnEndlessPattern(t *testing.T) {
	applied := 0
	endless := rewrite.On(func(rw *rewrite.Rewriter, op toy.RepeatOp) bool {
		rw.Modify(op, func() { applied++ })
		return true
	})
	result := rewrite.Greedy(toy.Parse(t, chain), rewrite.NewSet(endless), rewrite.Config{MaxIterations: 3, MaxRewrites: 5})
	if !result.Stopped || applied != 15 {
		t.Errorf("%+v after %d rewrites, want a stop after 15", result, applied)
	}
}

func TestGreedyOpsHonoursStrictness(t *testing.T) {
	for strictness, want := range map[rewrite.Strictness]int{rewrite.AnyOp: 0, rewrite.GivenAndNewOps: 1, rewrite.GivenOps: 1} {
		module := toy.Parse(t, `
			%one = toy.const 1 : i32
			%a = toy.add %one, %one : i32
			%b = toy.add %a, %one : i32
			"out"(%b) : (i32) -> ()`)
		rewrite.GreedyOps([]*ir.Op{ir.Collect[toy.AddOp](module)[0].Op}, nil, rewrite.Config{Strictness: strictness})
		if got := len(ir.Collect[toy.AddOp](module)); got != want {
			t.Errorf("strictness %d leaves %d additions, want %d", strictness, got, want)
		}
	}
}

func TestInsertionPointOutlivesItsOp(t *testing.T) {
	module := toy.Parse(t, `toy.func () -> () { "a"() : () -> ()  "b"() : () -> ()  toy.return }`)
	entry := ir.Collect[toy.FuncOp](module)[0].Body().Entry()
	var rw rewrite.Rewriter
	rw.At(entry.First())
	rw.Erase(entry.First())
	tail := rw.SplitBlock(rw.Point())
	toy.NewConst(&rw, ir.Integer(ir.I32, 7))
	rw.SetPoint(ir.AtEnd(entry))
	toy.NewJump(&rw, nil, tail)
	toy.Expect(t, module, `
		toy.func () -> () {
			toy.jump ^bb1
		^bb1:  // pred: ^bb0
			%0 = toy.const 7 : i32
			"b"() : () -> ()
			toy.return
		}`)
}
