"""What any program needs: errors, typed values, files and statistics."""
