# In a download, Panda3D's libraries are also linked from other folders, where it would look.
plugin-path $THIS_PRC_DIR/..
