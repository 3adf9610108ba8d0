package parallel_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/strata-compiler/strata/ir/parallel"
)

func TestInOrderTakesEachItemOnceItAndAllBeforeAreReady(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	const n = 2000
	order := rand.New(rand.NewPCG(1, 2)).Perm(n)
	var made [n]int
	var taken []int
	ready := parallel.InOrder(n, func(i int) { taken = append(taken, made[i]) })
	parallel.Now(n, func(_, i int) {
		made[order[i]] = order[i]
		ready(order[i])
	})
	if slices.Sort(order); !slices.Equal(taken, order) {
		t.Errorf("took %v", taken)
	}
}
