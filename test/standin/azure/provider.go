package azure

import (
	"net/http"
	"strings"
)

// This file holds what only the real CAPZ asks for.

const tagsAtScope = "microsoft.resources/tags"

// askedByProvider reports whether a version is one that CAPZ's SDK sends and versionsOf lacks.
func askedByProvider(kind, version string) bool {
	switch kind {
	case interfaces, publicIPs:
		return version == "2023-05-01"
	case tagsAtScope:
		return version == "2021-04-01"
	}
	return false
}

// readTags serves the tags by which CAPZ tells whether a public IP is its own to delete.
func (s *Server) readTags(key string) reply {
	r := s.resources[strings.TrimSuffix(key, "/providers/"+tagsAtScope+"/default")]
	if r == nil {
		return refuse(http.StatusNotFound, "ResourceNotFound", "The resource was not found.")
	}
	return ok(object{"name": "default", "properties": object{"tags": r.Tags}})
}
