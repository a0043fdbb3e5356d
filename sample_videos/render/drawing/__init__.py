"""From skeletons to a video: meshes, the room, shadows and OpenGL."""
