package rewrite_test

import (
	"testing"

	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/toy"
)

func TestSimplifyRegion(t *testing.T) {
	const start = `toy.func (i32, i32) -> () { ^bb0(%a: i32, %b: i32): `
	const twins = `"choose"()[^left, ^right] : () -> ()
		^left: "use"(%a) : (i32) -> ()  toy.return
		^right: "use"(%a) : (i32) -> ()  toy.return }`
	const unlike = `"choose"()[^left, ^right] : () -> ()
		^left: "use"(%a) : (i32) -> ()  toy.return
		^right: "use"(%b) : (i32) -> ()  toy.return }`
	for name, c := range map[string]struct {
		level      rewrite.Level
		text, want string
	}{
		"a dead cycle and an unreachable block go": {rewrite.Normal, `toy.jump ^loop %a, %a : i32, i32
			^never: toy.jump ^loop %b, %b : i32, i32
			^loop(%dead: i32, %live: i32):
				%sum = toy.add %dead, %live : i32
				%next = "step"(%live) : (i32) -> i32
				toy.jump ^loop %sum, %next : i32, i32 }`, `toy.jump ^loop %a : i32
			^loop(%live: i32):
				%next = "step"(%live) : (i32) -> i32
				toy.jump ^loop %next : i32 }`},
		"twins stay at the normal level": {rewrite.Normal, twins, twins},
		"twins merge": {rewrite.Aggressive, twins, `"choose"()[^left, ^left] : () -> ()
			^left: "use"(%a) : (i32) -> ()  toy.return }`},
		"an unknown branch cannot pass an argument": {rewrite.Aggressive, unlike, unlike},
		"a known branch can": {rewrite.Aggressive, `"choose"()[^p, ^q] : () -> ()
			^p: "p"() : () -> ()  toy.jump ^left
			^q: "q"() : () -> ()  toy.jump ^right %b : i32
			^left: toy.return %a, %b : i32, i32
			^right(%unused: i32): toy.return %b, %b : i32, i32 }`, `"choose"()[^p, ^q] : () -> ()
			^p: "p"() : () -> ()  toy.jump ^both %a : i32
			^q: "q"() : () -> ()  toy.jump ^both %b : i32
			^both(%v: i32): toy.return %v, %b : i32, i32 }`},
	} {
		t.Run(name, func(t *testing.T) {
			module := toy.Parse(t, start+c.text)
			if changed := rewrite.SimplifyRegion(module.Regions()[0].Entry().First().Regions()[0], c.level); changed != (c.text != c.want) {
				t.Errorf("reported changed = %v", changed)
			}
			toy.Expect(t, module, start+c.want)
		})
	}
}
