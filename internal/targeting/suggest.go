package targeting

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

func didYouMean(word string, known []string, otherwise string) string {
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return otherwise
}

// Nearest finds the known word that was most likely meant, or none.
func Nearest(word string, known []string) string {
	best, least := "", min(2, len(word)/2)+1
	for _, candidate := range known {
		d := levenshtein.ComputeDistance(word, candidate)
		if len(word) > 2 && strings.HasPrefix(candidate, word) {
			d = min(d, 2)
		}
		if candidate != word && d < least {
			best, least = candidate, d
		}
	}
	return best
}
