package latency

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/ir"
)

// A Report is what a run would cost.
type Report struct {
	Kernel string   `json:"kernel"`
	Grid   [3]int64 `json:"grid"`
	Model  Model    `json:"model"`
	// Cycles is the total of the critical core, which is the first of the slowest.
	Cycles       float64 `json:"cycles"`
	Microseconds float64 `json:"microseconds"`
	CriticalCore int     `json:"critical_core"`
	Bottleneck   string  `json:"bottleneck"`
	// Roofline is that of the critical core. It is nil if that does no arithmetic.
	Roofline *Roofline `json:"roofline"`
	Cores    []Core    `json:"cores"`
	// Lines are those that cost anything, dearest first.
	Lines []Line `json:"lines"`
}

// A Core is the cost of one core.
type Core struct {
	ID     int     `json:"id"`
	Cycles float64 `json:"cycles"`
	Cost
}

// A Line is the cost of the ops from one line of source. File is empty for ops that have no location.
type Line struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Text     string `json:"text"`
	Critical Cost   `json:"critical_core"`
	All      Cost   `json:"all_cores"`
}

// Place returns "FILE:LINE".
func (l Line) Place() string {
	if l.File == "" {
		return "unknown"
	}
	return l.File + ":" + strconv.Itoa(l.Line)
}

// A Roofline compares a core's rate of work with what its dominant unit and its share of the bandwidth allow.
type Roofline struct {
	// Unit is "systolic" or "simd", whichever takes more cycles.
	Unit string `json:"unit"`
	// Intensity is in flops per byte of global memory. It is nil if the core touches none.
	Intensity *float64 `json:"intensity"`
	// Bandwidth is in bytes per cycle, and the next three in flops per cycle.
	Bandwidth  float64 `json:"bandwidth"`
	Peak       float64 `json:"peak"`
	Ceiling    float64 `json:"ceiling"`
	Achieved   float64 `json:"achieved"`
	Attainment float64 `json:"attainment"`
}

// Report sums up a run that has succeeded. open, if set, gives the text of a file that locations name, or nil.
func (m *Meter) Report(kernel string, open func(path string) *ir.Source) *Report {
	r := &Report{Kernel: kernel, Grid: m.grid, Model: m.model, Cores: make([]Core, len(m.costs)), Lines: []Line{}}
	for id := range r.Cores {
		r.Cores[id].ID = id
	}
	// Threads number the lines as they meet them, and the sums must not depend on that.
	lines := slices.SortedFunc(slices.Values(m.lines), func(a, b Line) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	for i, line := range lines {
		for id := range r.Cores {
			cost := m.costOf(id, line)
			r.Cores[id].add(cost, 1)
			lines[i].All.add(cost, 1)
		}
	}
	for id, core := range r.Cores {
		if r.Cores[id].Cycles = m.model.total(core.Cost); r.Cores[id].Cycles > r.Cycles {
			r.Cycles, r.CriticalCore = r.Cores[id].Cycles, id
		}
	}
	for _, line := range lines {
		if line.All != (Cost{}) {
			line.Critical = m.costOf(r.CriticalCore, line)
			line.quote(open)
			r.Lines = append(r.Lines, line)
		}
	}
	slices.SortStableFunc(r.Lines, func(a, b Line) int { return cmp.Compare(b.Critical.Sum(), a.Critical.Sum()) })
	critical := r.Cores[r.CriticalCore]
	r.Microseconds, r.Bottleneck, r.Roofline = r.Cycles/m.model.ClockGHz/1000, critical.Bottleneck(), m.roofline(critical)
	return r
}

func (m *Meter) costOf(core int, line Line) Cost {
	if index := m.lineAt[position{line.File, line.Line}]; index < len(m.costs[core]) {
		return m.costs[core][index]
	}
	return Cost{}
}

func (m *Meter) roofline(core Core) *Roofline {
	r, flops := &Roofline{Unit: "simd", Peak: m.model.SIMDWidth, Bandwidth: m.globalBandwidth()}, core.SIMDFlops
	if core.Systolic > core.SIMD {
		r.Unit, r.Peak, flops = "systolic", m.model.systolicPeak(), core.SystolicFlops
	}
	if flops == 0 {
		return nil
	}
	if r.Ceiling = r.Peak; core.GlobalBytes > 0 {
		r.Intensity = new(flops / core.GlobalBytes)
		r.Ceiling = min(r.Peak, r.Bandwidth**r.Intensity)
	}
	r.Achieved = flops / core.Cycles
	r.Attainment = r.Achieved / r.Ceiling
	return r
}

// Share returns the part of the critical core's work that a line is, from 0 to 1.
func (r *Report) Share(line Line) float64 {
	return line.Critical.Sum() / cmp.Or(r.Cores[r.CriticalCore].Sum(), 1)
}

// WriteJSON writes the whole report.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}
