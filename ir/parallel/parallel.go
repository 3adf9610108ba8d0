// Package parallel spreads independent work over the cores that GOMAXPROCS allows.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Waking a thread costs more than the whole of a small job, so helpers join only once the job proves large.
const (
	manyItems = 32
	longWork  = 200 * time.Microsecond
)

// Workers bounds the worker numbers that For passes.
func Workers() int { return runtime.GOMAXPROCS(0) }

// For calls do for each i in [0, n). Calls with the same worker number never overlap, so the number can index
// per-worker state. A panic in any call resumes in the caller.
func For(n int, do func(worker, i int)) {
	first := 0
	if n < manyItems {
		for start := time.Now(); first < n && (first == n-1 || time.Since(start) < longWork); first++ {
			do(0, first)
		}
	}
	Now(n-first, func(worker, i int) { do(worker, first+i) })
}

// InOrder returns a function that takes each of [0, n) once, from any goroutine, when that item is ready. It calls then
// for the items in order, one at a time and as early as it can, so a step that must go in order overlaps the rest.
func InOrder(n int, then func(i int)) (ready func(i int)) {
	var mutex sync.Mutex
	isReady, next := make([]bool, n+1), 0
	return func(i int) {
		mutex.Lock()
		isReady[i] = true
		for isMine := i == next; isMine; isMine = isReady[next] {
			item := next
			mutex.Unlock()
			then(item)
			mutex.Lock()
			next++
		}
		mutex.Unlock()
	}
}

// Now is For, for items that are known to be large.
func Now(n int, do func(worker, i int)) {
	if n == 0 {
		return
	}
	var next atomic.Int64
	var failure atomic.Pointer[any]
	work := func(worker int) {
		defer func() {
			if r := recover(); r != nil {
				failure.CompareAndSwap(nil, &r)
				next.Store(int64(n))
			}
		}()
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			do(worker, int(i))
		}
	}
	var helpers sync.WaitGroup
	for worker := 1; worker < min(Workers(), n); worker++ {
		helpers.Go(func() { work(worker) })
	}
	work(0)
	helpers.Wait()
	if r := failure.Load(); r != nil {
		panic(*r)
	}
}
