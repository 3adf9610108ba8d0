// Package latency estimates the cycles that KTIR takes on Spyre, by watching it run.
//
//	meter := latency.NewMeter(latency.Spyre())
//	_, err := program.Run(interp.Options{Observer: meter}, args...)
//	err = meter.Report(program.Name, nil).WriteText(os.Stdout)
//
// The model is for comparing kernels. Its parameters are not measurements of the hardware.
package latency

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Model is the machine's parameters.
type Model struct {
	// Overlap says which of a core's units work at the same time.
	Overlap  Overlap `json:"overlap"`
	ClockGHz float64 `json:"clock_ghz"`
	// GlobalTBs is the bandwidth of global memory, which the cores of the grid share equally.
	GlobalTBs float64 `json:"hbm_bandwidth_tb_s"`
	// RingTBs is the bandwidth between cores, and that of a scratchpad.
	RingTBs      float64 `json:"ring_bandwidth_tb_s"`
	SIMDWidth    float64 `json:"simd_elements_per_cycle"`
	SystolicRows float64 `json:"systolic_rows"`
	// Penalty is how many simple ops a transcendental function is worth.
	Penalty float64 `json:"transcendental_penalty"`
}

// An Overlap is a way to total a core's counters.
type Overlap string

// The overlaps.
const (
	Serial     Overlap = "serial"          // compute + memory + comm
	Overlapped Overlap = "overlapped"      // max(compute, memory + comm)
	ThreeWay   Overlap = "overlapped_3way" // max(compute, memory, comm)
)

// Spyre returns the default model.
func Spyre() Model {
	return Model{Overlap: Serial, ClockGHz: 1, GlobalTBs: 0.128, RingTBs: 0.064, SIMDWidth: 64, SystolicRows: 8, Penalty: 4}
}

// Set reads settings such as "overlapped,systolic_rows=16".
func (m *Model) Set(settings string) error {
	const least, most = 1e-6, 1e6
	names := []string{"clock_ghz", "hbm_bandwidth_tb_s", "ring_bandwidth_tb_s", "simd_elements_per_cycle", "systolic_rows", "transcendental_penalty"}
	fields := []*float64{&m.ClockGHz, &m.GlobalTBs, &m.RingTBs, &m.SIMDWidth, &m.SystolicRows, &m.Penalty}
	for setting := range strings.SplitSeq(settings, ",") {
		name, value, _ := strings.Cut(setting, "=")
		number, err := strconv.ParseFloat(value, 64)
		switch overlap, i := Overlap(setting), slices.Index(names, name); {
		case overlap == Serial || overlap == Overlapped || overlap == ThreeWay:
			m.Overlap = overlap
		case i < 0:
			return fmt.Errorf("'%s' is not %s, %s, %s, or a value for one of %s", setting, Serial, Overlapped, ThreeWay, strings.Join(names, ", "))
		case err != nil || !(least <= number && number <= most):
			return fmt.Errorf("%s needs a number from %g to %g, but has '%s'", name, least, most, value)
		default:
			*fields[i] = number
		}
	}
	return nil
}

func (m *Model) bytesPerCycle(terabytesPerSecond float64) float64 {
	return terabytesPerSecond * 1000 / m.ClockGHz
}

func (m *Model) systolicPeak() float64 { return 2 * m.SIMDWidth * m.SystolicRows }

func (m *Model) total(c Cost) float64 {
	switch m.Overlap {
	case Overlapped:
		return max(c.Compute(), c.Memory+c.Comm)
	case ThreeWay:
		return max(c.Compute(), c.Memory, c.Comm)
	default:
		return c.Sum()
	}
}

// A Cost is the cycles of each unit, and the work that they went to.
type Cost struct {
	SIMD     float64 `json:"simd_cycles"`
	Systolic float64 `json:"systolic_cycles"`
	Memory   float64 `json:"memory_cycles"`
	Comm     float64 `json:"comm_cycles"`

	SIMDFlops     float64 `json:"simd_flops"`
	SystolicFlops float64 `json:"systolic_flops"`
	// GlobalBytes counts whole sticks.
	GlobalBytes float64 `json:"global_bytes"`
}

// Compute returns the cycles of both arithmetic units.
func (c Cost) Compute() float64 { return c.SIMD + c.Systolic }

// Sum returns the cycles if nothing overlaps.
func (c Cost) Sum() float64 { return c.Compute() + c.Memory + c.Comm }

// Bottleneck names the largest counter: "compute", "memory" or "comm", or "none" if all are 0.
func (c Cost) Bottleneck() string {
	switch max(c.Compute(), c.Memory, c.Comm) {
	case 0:
		return "none"
	case c.Compute():
		return "compute"
	case c.Memory:
		return "memory"
	}
	return "comm"
}

func (c *Cost) add(other Cost, times float64) {
	// The conversions keep the sums from being fused, so that every machine gives the same figures.
	c.SIMD += float64(other.SIMD * times)
	c.Systolic += float64(other.Systolic * times)
	c.Memory += float64(other.Memory * times)
	c.Comm += float64(other.Comm * times)
	c.SIMDFlops += float64(other.SIMDFlops * times)
	c.SystolicFlops += float64(other.SystolicFlops * times)
	c.GlobalBytes += float64(other.GlobalBytes * times)
}
