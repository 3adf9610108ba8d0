package latency

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"math"
	"strconv"
)

//go:embed page.html
var pageTemplate string

// The plotting area of both charts, which page.html draws its labels around.
const plotWidth, plotHeight = 440.0, 240.0

// A tick is a label at a distance along an axis.
type tick struct {
	At    float64
	Label string
}

type axes struct{ X, Y []tick }

type point struct{ X, Y float64 }

// A bar is one counter of one core.
type bar struct {
	point
	Width, Height  float64
	Counter, Title string
}

type coreChart struct {
	axes
	Bars []bar
}

type rooflinePlot struct {
	axes
	Start, Ridge, End point // The roof.
	Kernel, Ceiling   point
}

// WriteHTML writes the report as a page that needs no other file.
func (r *Report) WriteHTML(w io.Writer) error {
	page, err := template.New("page").Funcs(template.FuncMap{"figure": figure, "percent": percent}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		*Report
		Groups []group
		Chart  coreChart
		Plot   *rooflinePlot
	}{r, r.groups(), r.coreChart(), r.Roofline.plot()})
}

// coreChart stacks the counters of each core.
func (r *Report) coreChart() (chart coreChart) {
	const mostLabels, yTicks = 16, 4
	var tallest float64
	for _, core := range r.Cores {
		tallest = max(tallest, core.Sum())
	}
	step := roundUp(cmp.Or(tallest, 1) / yTicks)
	steps := max(math.Ceil(tallest/step), 1)
	for i := range int(steps) + 1 {
		chart.Y = append(chart.Y, tick{plotHeight * (1 - float64(i)/steps), figure(float64(i) * step)})
	}
	slot, labelEvery := plotWidth/float64(len(r.Cores)), (len(r.Cores)+mostLabels-1)/mostLabels
	width := min(0.8*slot, 60)
	for _, core := range r.Cores {
		middle, top := (float64(core.ID)+0.5)*slot, plotHeight
		if core.ID%labelEvery == 0 {
			chart.X = append(chart.X, tick{middle, strconv.Itoa(core.ID)})
		}
		for i, cycles := range [...]float64{core.Compute(), core.Memory, core.Comm} {
			if counter, height := [...]string{"compute", "memory", "comm"}[i], plotHeight*cycles/(steps*step); cycles > 0 {
				top -= height
				title := "core " + strconv.Itoa(core.ID) + ": " + figure(cycles) + " cycles of " + counter
				chart.Bars = append(chart.Bars, bar{point{middle - width/2, top}, width, height, counter, title})
			}
		}
	}
	return chart
}

// roundUp returns the least of 1, 2 and 5 times a power of ten that is at least x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}

// A logScale sends the powers of ten from low to high to the pixels from start to end.
type logScale struct{ low, high, start, end float64 }

func logScaleOver(least, most, start, end float64) logScale {
	return logScale{math.Floor(math.Log10(least)), math.Ceil(math.Log10(most)), start, end}
}

func (s logScale) at(x float64) float64 {
	return s.start + (s.end-s.start)*(math.Log10(x)-s.low)/(s.high-s.low)
}

func (s logScale) ticks() (ticks []tick) {
	for exponent := s.low; exponent <= s.high; exponent++ {
		x := math.Pow(10, exponent)
		ticks = append(ticks, tick{s.at(x), figure(x)})
	}
	return ticks
}

// plot puts a kernel that touches no global memory at the right edge.
func (r *Roofline) plot() *rooflinePlot {
	if r == nil {
		return nil
	}
	const margin = 2
	ridge := r.Peak / r.Bandwidth
	intensity := *cmp.Or(r.Intensity, &ridge)
	x := logScaleOver(min(intensity, ridge)/margin, max(intensity, ridge)*margin, 0, plotWidth)
	left, right := math.Pow(10, x.low), math.Pow(10, x.high)
	if r.Intensity == nil {
		intensity = right
	}
	y := logScaleOver(min(r.Achieved/margin, r.Bandwidth*left), r.Peak*1.2, plotHeight, 0)
	at := func(intensity, rate float64) point { return point{x.at(intensity), y.at(rate)} }
	return &rooflinePlot{
		axes:  axes{x.ticks(), y.ticks()},
		Start: at(left, r.Bandwidth*left), Ridge: at(ridge, r.Peak), End: at(right, r.Peak),
		Kernel: at(intensity, r.Achieved), Ceiling: at(intensity, r.Ceiling),
	}
}
