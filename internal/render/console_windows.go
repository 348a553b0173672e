package render

import (
	"io"

	"golang.org/x/sys/windows"
)

// enableEscapes asks the console to interpret ANSI sequences, which it does not by default.
func enableEscapes(w io.Writer) bool {
	f, ok := w.(interface{ Fd() uintptr })
	if !ok {
		return false
	}
	console := windows.Handle(f.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
