//go:build !windows

package render

import "io"

func enableEscapes(io.Writer) bool { return true }
