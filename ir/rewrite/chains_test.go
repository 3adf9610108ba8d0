package rewrite_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/toy"
)

func positionOf(op *ir.Op, buffer []rewrite.Span) rewrite.Part {
	return rewrite.PartAt(buffer, op.Attr("at").(*ir.DenseArrayAttr).Ints())
}

// setChain returns a chain of "set" ops that counts how often it is read.
func setChain(reads *int) *rewrite.Chain {
	return &rewrite.Chain{Link: func(op *ir.Op, buffer []rewrite.Span) (*ir.Value, rewrite.Part) {
		if *reads++; op.Name() != "set" {
			return nil, rewrite.Part{}
		}
		return op.Operand(0), positionOf(op, buffer)
	}}
}

// linked returns so many ops of a name, of which each uses the one before.
func linked(t *testing.T, name string, count int, after string) *ir.Op {
	var text strings.Builder
	text.WriteString(`%v0 = "in"() : () -> i32`)
	for i := range count {
		fmt.Fprintf(&text, "\n%%v%d = %q(%%v%d) {at = array<i64: %d, %d>} : (i32) -> i32", i+1, name, i, i/3, i%3)
		fmt.Fprintf(&text, "\n%q(%%v%d) : (i32) -> ()", after, i+1)
	}
	return toy.Parse(t, text.String())
}

func TestSkipAgreesWithAWalkWhileTheChainChanges(t *testing.T) {
	const links = 300
	for seed := range uint64(10) {
		random, module, chain := rand.New(rand.NewPCG(seed, 0)), linked(t, "set", links, "get"), setChain(new(int))
		position := func() []int64 { return []int64{random.Int64N(links/3+1) - 1, random.Int64N(4) - 1}[:1+random.IntN(2)] }
		search := rewrite.On(func(rw *rewrite.Rewriter, op *ir.Op) bool {
			if op.Name() != "get" {
				return false
			}
			wanted, want := rewrite.PartAt(nil, position()), op.Operand(0)
			var passed []*ir.Op
			for set := want.DefiningOp(); set.Name() == "set" && positionOf(set, nil).Misses(wanted); set = want.DefiningOp() {
				passed, want = append(passed, set), set.Operand(0)
			}
			if rw.Chains().Skip(chain, op.Operand(0), wanted) != want {
				t.Errorf("seed %d: the search for %v does not stop after %d links", seed, wanted, len(passed))
			}
			if len(passed) > 0 && random.IntN(4) == 0 {
				if set := passed[random.IntN(len(passed))]; random.IntN(2) == 0 {
					rw.Replace(set, set.Operand(0))
				} else {
					rw.Modify(set, func() { set.SetAttr("at", ir.I64Array.Make(position())) })
				}
			}
			return false
		})
		rewrite.Greedy(module, rewrite.NewSet(search), rewrite.Config{TopDown: seed%2 == 0})
	}
}

func TestSearchesReadEachLinkAFewTimes(t *testing.T) {
	const links = 2000
	var chains rewrite.Chains
	reads, ops := 0, linked(t, "set", links, "get").Regions()[0].Entry()
	chain := setChain(&reads)
	for op := range ops.Ops() {
		if op.Name() == "get" && chains.Skip(chain, op.Operand(0), rewrite.PartAt(nil, []int64{links})) != ops.First().Out() {
			t.Fatal("a search stops short")
		}
	}
	if reads > 20*links {
		t.Errorf("%d links were read %d times", links, reads)
	}
}

func TestSkipLeavesACycle(t *testing.T) {
	ops := linked(t, "set", 40, "get").Regions()[0].Entry()
	last := ops.Last().Operand(0)
	ops.First().Next().SetOperand(0, last)
	if new(rewrite.Chains).Skip(setChain(new(int)), last, rewrite.PartAt(nil, []int64{99})).DefiningOp().Name() != "set" {
		t.Error("the search ends outside the cycle")
	}
}

func TestAQuadraticSweepTurnsRound(t *testing.T) {
	const copies = 4000
	moved := 0
	bypass := rewrite.On(func(rw *rewrite.Rewriter, op *ir.Op) bool {
		if op.Name() != "copy" {
			return false
		}
		for range op.Out().Uses() {
			moved++
		}
		rw.Replace(op, op.Operand(0))
		return true
	})
	rewrite.Greedy(linked(t, "copy", copies, "out"), rewrite.NewSet(bypass), rewrite.Config{})
	if moved > copies*copies/20 {
		t.Errorf("%d copies moved %d uses", copies, moved)
	}
}
