package tile

import (
	"strings"
	"testing"
)

func TestReserveRefusesWhatTheHeapCannotTake(t *testing.T) {
	Reserve(MaxBytes / 2)
	defer func() {
		if fault, _ := recover().(Fault); !strings.Contains(fault.Message, "limit of 16 GiB") {
			t.Errorf("got the fault %q", fault.Message)
		}
	}()
	Reserve(MaxBytes)
}
