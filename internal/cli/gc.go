package cli

import (
	"os"
	"runtime/debug"
)

// A waiting controller has CPU to spare, and a dump is held whole. A live scan has memory to spare.
const (
	controllerGCPercent = 20
	dumpGCPercent       = 60
	scanGCPercent       = 250
)

// paceGC leaves the choice to GOGC where the user has set that.
func paceGC(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
