"""Write files so that nothing of the user's is lost, and no secret lands in a public folder.

`written_files` calls the stages in order:

1. `records` reads what kitgen wrote to the folder before. Where there is no record, `unrecorded_files` works it out.
2. `origins` checks that the folder is this project's, and `private_folders` that it is safe for secrets.
3. `setting_aside` moves away the files that the user has edited.
4. `atomic_writes` writes the new files.

`locks` keeps two processes from editing a user's file at once.
"""
