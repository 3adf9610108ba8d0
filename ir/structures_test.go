package ir_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

func parseRegion(t *testing.T, body string) *ir.Region {
	t.Helper()
	source := &ir.Source{Text: "\"t.holder\"() ({\n" + body + "}) : () -> ()"}
	op, err := asm.Parse(source, asm.Config{AllowUnregistered: true, NoImplicitModule: true})
	if err != nil {
		t.Fatal(err)
	}
	return op.Regions()[0]
}

func TestTableAgreesWithAMap(t *testing.T) {
	random, keys := rand.New(rand.NewPCG(1, 2)), make([]int, 300)
	var table ir.Table[int, int]
	model := map[*int]int{}
	for step := range 50_000 {
		key := &keys[random.IntN(len(keys))]
		if _, present := model[key]; table.Has(key) != present || table.Get(key) != model[key] || table.Len() != len(model) {
			t.Fatalf("step %d: the table and the map differ", step)
		}
		if random.IntN(2) == 0 {
			table.Delete(key)
			delete(model, key)
		} else {
			table.Set(key, step)
			model[key] = step
		}
	}
}

func TestOrderSurvivesMoves(t *testing.T) {
	block := parseRegion(t, strings.Repeat("\"t.op\"() : () -> ()\n", 400)).Entry()
	random, ops := rand.New(rand.NewPCG(3, 4)), slices.Collect(block.Ops())
	for step := range 3000 {
		// Few targets, so that the gaps before them run out.
		block.Insert(ops[random.IntN(len(ops))], ops[random.IntN(3)])
		for op := block.First(); op.Next() != nil; op = op.Next() {
			if !op.IsBefore(op.Next()) {
				t.Fatalf("step %d: neighbours are out of order", step)
			}
		}
	}
}

func TestDominanceAgreesWithPathSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		var body strings.Builder
		const n = 8
		for i := range n {
			fmt.Fprintf(&body, "^b%d: \"t.br\"()[^b%d, ^b%d] : () -> ()\n", i, 1+random.IntN(n-1), 1+random.IntN(n-1))
		}
		checkDominanceByPathSearch(t, parseRegion(t, body.String()))
	}
}

func TestDominanceFollowsChangesToBranches(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		var body strings.Builder
		n := 2 + random.IntN(24)
		for i := range n {
			fmt.Fprintf(&body, "^b%d: \"t.br\"()[^b%d, ^b%d] : () -> ()\n", i, min(n-1, i+1), 1+random.IntN(n-1))
		}
		region := parseRegion(t, body.String())
		blocks := slices.Collect(region.Blocks())
		for range 6 {
			checkDominanceByPathSearch(t, region)
			from, to := blocks[random.IntN(n)], blocks[1+random.IntN(n-1)]
			switch last := from.Last(); {
			case last != nil && random.IntN(2) == 0:
				last.SetSuccessor(random.IntN(2), to)
			case last != nil && random.IntN(2) == 0:
				last.Erase()
			case from.IsEntry():
			case to.Last() == nil:
				to.TakeOps(from, nil)
			default:
				region.Insert(from, to)
			}
		}
	}
}

func checkDominanceByPathSearch(t *testing.T, region *ir.Region) {
	t.Helper()
	var dominance ir.Dominance
	for i, avoided := range slices.Collect(region.Blocks()) {
		reached := map[*ir.Block]bool{}
		var search func(*ir.Block)
		search = func(b *ir.Block) {
			if b != avoided && !reached[b] {
				reached[b] = true
				for _, next := range b.Successors() {
					search(next)
				}
			}
		}
		search(region.Entry())
		for b := range region.Blocks() {
			if dominance.BlockDominates(avoided, b) == reached[b] || avoided.Index() != i {
				var text strings.Builder
				err := asm.Print(&text, region.Parent(), asm.PrintOptions{Generic: true})
				t.Fatalf("block %d is wrong about block %d in\n%s%v", i, b.Index(), &text, err)
			}
		}
	}
}

func TestCloneResolvesUsesBeforeDefinitions(t *testing.T) {
	region := parseRegion(t, "\"t.use\"(%x) : (i1) -> ()\n%x = \"t.def\"() : () -> i1\n")
	block := new(ir.Builder).Clone(region.Parent(), nil).Regions()[0].Entry()
	if block.First().Operand(0) != block.Last().Out() || !region.Entry().Last().Out().HasOneUse() {
		t.Fatal("the clone uses the original's value")
	}
}

func TestLookupSymbolSeesChanges(t *testing.T) {
	table := parseRegion(t, `"t.s"() {sym_name = "a"} : () -> ()  "t.s"() {sym_name = "b"} : () -> ()`).Parent()
	first := table.Regions()[0].Entry().First()
	second := first.Next()
	expect := func(name string, want *ir.Op) {
		t.Helper()
		if got := ir.LookupSymbol(table, name); got != want {
			t.Errorf("@%s is %p, want %p", name, got, want)
		}
	}
	expect("a", first)
	first.SetAttr(ir.SymbolNameAttr, ir.String("c"))
	second.SetAttr(ir.SymbolNameAttr, ir.String("a"))
	expect("a", second)
	first.Erase()
	expect("c", nil)
	expect("b", nil)
}

func TestSettingAPropertyLeavesOtherOpsAlone(t *testing.T) {
	block := parseRegion(t, strings.Repeat("\"t.op\"() : () -> ()\n", 2)).Entry()
	block.First().SetProp(0, ir.Unit)
	if block.First().Prop(0) != ir.Attr(ir.Unit) || block.Last().Prop(0) != nil {
		t.Errorf("the properties are %v and %v", block.First().Props(), block.Last().Props())
	}
}

func TestHexDigitsOfEveryByteAtEveryPlace(t *testing.T) {
	var data []byte
	for i := range 4*257 + 3 {
		data = append(data, byte(i%257))
	}
	var p ir.Printer
	if p.HexDigits(string(data)); string(p.Buf) != fmt.Sprintf("%X", data) {
		t.Errorf("got %s", p.Buf)
	}
}
