package targeting

import (
	"fmt"
	"strings"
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
		d := distance(word, candidate)
		if len(word) > 2 && strings.HasPrefix(candidate, word) {
			d = min(d, 2)
		}
		if candidate != word && d < least {
			best, least = candidate, d
		}
	}
	return best
}

// distance is the number of single-character edits between two words.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
