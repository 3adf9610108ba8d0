package run

import (
	"cmp"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A progress bar appears once a run has lasted long enough for someone to wonder.
type progress struct {
	done, total atomic.Int64
	stopping    chan struct{}
	drawing     sync.WaitGroup
}

func newProgress(name string) *progress {
	p := &progress{stopping: make(chan struct{})}
	p.drawing.Go(func() { p.draw(name) })
	return p
}

func (p *progress) advance(cores int64) {
	p.total.Store(cores)
	p.done.Add(1)
}

func (p *progress) stop() {
	close(p.stopping)
	p.drawing.Wait()
}

// draw ignores errors, because a bar that cannot be drawn is no reason to stop.
func (p *progress) draw(name string) {
	const patience, interval = time.Second, 200 * time.Millisecond
	var bar *progressbar.ProgressBar
	for wait := patience; ; wait = interval {
		select {
		case <-p.stopping:
			if bar != nil {
				_ = bar.Clear()
			}
			return
		case <-time.After(wait):
		}
		total := cmp.Or(p.total.Load(), -1) // A spinner, until a core has finished.
		if bar == nil || bar.GetMax64() != total && total > 0 {
			bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
				progressbar.OptionSetDescription("running "+strconv.Quote(name)), progressbar.OptionSetSpinnerChangeInterval(0))
		}
		_ = bar.Set64(p.done.Load())
	}
}
